#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "sheen/module.h"
#include "src/cli/command.h"

// What every command and request that takes a shader accepts with it.
namespace sheen::cli {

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
std::optional<Module> LoadModule(std::string_view source, const ShaderOptions& options,
                                 Reply& reply);
// The same for a file. Throws Failure if it cannot be read.
std::optional<Module> LoadFile(const std::string& path, ShaderOptions options, Reply& reply);

// The number that the whole of `text` spells in decimal, if it fits.
template <typename Number>
std::optional<Number> ParseNumber(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace sheen::cli
