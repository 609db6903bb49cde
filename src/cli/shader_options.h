#pragma once

#include <optional>
#include <string>

#include "sheen/module.h"
#include "src/cli/command.h"

// What every command and request that takes a shader accepts with it.
namespace sheen::cli {

inline constexpr Option kFileOption{"FILE", "", "The shader, or - for standard input",
                                    Arity::kRequired};
inline constexpr Option kEntryOption{"--entry", "NAME", "Create a pipeline with this entry point"};
inline constexpr Option kOverrideOption{"--override", "NAME=VALUE",
                                        "Give an override, by name or @id, a value (repeatable)",
                                        Arity::kZeroOrMore};
inline constexpr Option kDefineOption{"--define", "NAME=EXPR",
                                      "Replace a module-scope const's initialiser (repeatable)",
                                      Arity::kZeroOrMore};
inline constexpr Option kDisableFeatureOption{
    "--disable-feature", "NAME", "Turn off an extension (repeatable)", Arity::kZeroOrMore};

struct ShaderOptions {
  bool asks_for_pipeline() const { return pipeline.entry_point || !pipeline.overrides.empty(); }

  CompileOptions compile;
  PipelineOptions pipeline;
};

// Both throw Failure.
ShaderOptions ReadShaderOptions(const Arguments& arguments);
ShaderOptions ReadShaderOptions(const Request& request);

// Compiles `source`, and specialises it if the options name an entry point or an override.
std::optional<Module> LoadModule(std::string source, const ShaderOptions& options, Reply& reply);
// The same for a file. Throws Failure if it cannot be read.
std::optional<Module> LoadFile(const std::string& path, ShaderOptions options, Reply& reply);

}  // namespace sheen::cli
