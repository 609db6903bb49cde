#include "src/cli/shader_options.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <variant>

#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/reply.h"
#include "src/cli/request.h"
#include "src/cli/text.h"

namespace sheen::cli {
namespace {

// The last value for a name wins.
std::map<std::string, std::string> ReadAssignments(const Arguments& arguments,
                                                   const Option& option) {
  std::map<std::string, std::string> assignments;
  for (const std::string& text : arguments.All(option)) {
    const size_t equals = text.find('=');
    if (equals == 0 || equals == std::string::npos) {
      throw Failure(std::string(option.names) + " takes " + std::string(option.value_name) +
                    ", not '" + text + "'");
    }
    assignments[text.substr(0, equals)] = text.substr(equals + 1);
  }
  return assignments;
}

// A number as a host would write it, or else a scalar as WGSL does: `true`, `4u`, `0xff`.
double ParseOverrideValue(const std::string& name, const std::string& text) {
  const std::optional<double> number = ParseNumber<double>(text);
  if (number && std::isfinite(*number)) return *number;
  const Result<Value> value = Compile("enable f16;")->Evaluate(text);
  if (!value || !value->type().is_scalar()) {
    throw Failure("the override '" + name + "' needs a finite number, true or false, not '" + text +
                  "'");
  }
  return std::visit([](auto scalar) { return static_cast<double>(scalar); },
                    value->ToScalars()->front());
}

void DisableFeature(const std::string& name, CompileOptions& options) {
  if (std::ranges::count(FeatureNames(), name) == 0) {
    throw Failure("cannot disable '" + name + "': the extensions are " +
                  Join(FeatureNames(), ", "));
  }
  options.disabled_features.push_back(name);
}

}  // namespace

ShaderOptions ReadShaderOptions(const Arguments& arguments) {
  ShaderOptions options;
  options.compile.allow_byte_order_mark = true;
  for (const auto& [name, expression] : ReadAssignments(arguments, kDefineOption)) {
    options.compile.defines.push_back({name, expression});
  }
  for (const std::string& name : arguments.All(kDisableFeatureOption)) {
    DisableFeature(name, options.compile);
  }
  options.pipeline.entry_point = arguments.Get(kEntryOption);
  for (const auto& [key, value] : ReadAssignments(arguments, kOverrideOption)) {
    options.pipeline.overrides.push_back({key, ParseOverrideValue(key, value)});
  }
  return options;
}

ShaderOptions ReadShaderOptions(const Request& request) {
  ShaderOptions options;
  for (const auto& [name, expression] : request.TextsByName("defines")) {
    options.compile.defines.push_back({name, expression});
  }
  for (const std::string& name : request.TextList("disable_features")) {
    DisableFeature(name, options.compile);
  }
  options.pipeline.entry_point = request.Text("entry");
  for (const auto& [key, value] : request.NumbersByName("overrides")) {
    options.pipeline.overrides.push_back({key, value});
  }
  return options;
}

std::optional<Module> LoadModule(std::string source, const ShaderOptions& options, Reply& reply) {
  std::optional<Module> module = reply.Take(CompileOwned(std::move(source), options.compile));
  if (!module || !options.asks_for_pipeline()) return module;
  return reply.Take(module->Specialize(options.pipeline));
}

std::optional<Module> LoadFile(const std::string& path, ShaderOptions options, Reply& reply) {
  options.compile.name = DisplayName(path);
  return LoadModule(ReadFile(path), options, reply);
}

}  // namespace sheen::cli
