#pragma once

#include <string>
#include <utility>

#include "sheen/reflect.h"
#include "sheen/run.h"
#include "src/cli/job.h"

namespace sheen::cli {

inline constexpr Option kBufferOption{
    "--buffer", "NAME=VALUE",
    "Fill a buffer from an expression, JSON, or a .json, .npy, .bin or .wgsl file",
    Arity::kZeroOrMore};
inline constexpr Option kZerosOption{"--zeros", "NAME=COUNT",
                                     "Give a runtime-sized array COUNT elements of zeros",
                                     Arity::kZeroOrMore};
inline constexpr Option kTextureOption{
    "--texture", "NAME=PNG|SIZE",
    "Fill a texture from a PNG for each layer, or give it a size such as 64x64",
    Arity::kZeroOrMore};
inline constexpr Option kTextureFormatOption{"--texture-format", "NAME=FORMAT",
                                             "Give a sampled texture one of WebGPU's formats",
                                             Arity::kZeroOrMore};
inline constexpr Option kSamplerOption{"--sampler", "NAME=WORD,...",
                                       "Describe a sampler, as in linear,repeat or nearest,less",
                                       Arity::kZeroOrMore};

// Splits an option's NAME=VALUE. Throws Failure.
std::pair<std::string, std::string> SplitAssignment(const Option& option, const std::string& text);
// The type of a module-scope variable. Throws Failure.
Type TypeOfVariable(const Module& module, const std::string& name);
// The format in which a PNG's bytes stand for the texels of `format`.
std::string PngFormatFor(std::string_view format);

// The resources that the options above describe. A buffer of a fixed size that `entry_point` can
// write starts as zeros by default. Throws Failure. Adds the errors of expressions to the job.
Resources ReadRunInputs(const Module& module, const Reflection::EntryPoint& entry_point, Job& job);

}  // namespace sheen::cli
