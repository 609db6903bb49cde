#include "src/cli/shader_options.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>
#include <variant>
#include <vector>

#include "src/batch/field.h"
#include "src/batch/text.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/number.h"

namespace sheen::cli {
namespace {

std::vector<std::string> ReadList(const Arguments& arguments, const Option& option) {
  const std::span<const std::string> values = arguments.All(option);
  return {values.begin(), values.end()};
}

std::vector<std::pair<std::string, std::string>> ReadAssignments(const Arguments& arguments,
                                                                 const Option& option) {
  std::vector<std::pair<std::string, std::string>> assignments;
  for (const std::string& text : arguments.All(option)) {
    const size_t equals = text.find('=');
    if (equals == 0 || equals == std::string::npos) {
      throw Failure(std::string(option.names) + " takes " + std::string(option.value_name) +
                    ", not " + batch::Quote(text));
    }
    assignments.emplace_back(text.substr(0, equals), text.substr(equals + 1));
  }
  return assignments;
}

void ReadLinkOptions(const Arguments& arguments, batch::ShaderOptions& options) {
  for (const std::string& text : arguments.All(kConditionOption)) {
    const size_t equals = text.find('=');
    options.conditions[text.substr(0, equals)] =
        equals == std::string::npos ? batch::ConditionValue() : text.substr(equals + 1);
  }
  for (const auto& [name, folder] : ReadAssignments(arguments, kPackageOption)) {
    options.packages[name] = folder;
  }
  if (arguments.Has(kPreprocessOption)) options.preprocess = true;
  options.include_dirs = ReadList(arguments, kIncludeOption);
}

void ReadCompileOptions(const Arguments& arguments, batch::ShaderOptions& options) {
  for (const auto& [name, expression] : ReadAssignments(arguments, kDefineOption)) {
    options.defines[name] = expression;
  }
  options.disabled_features = ReadList(arguments, kDisableFeatureOption);
  if (const std::optional<std::string> target = arguments.Get(kTargetOption)) {
    options.target = target == "baseline" ? Target::kBaseline : Target::kLatest;
  }
  for (const auto& [option, action] : {std::pair(&kAllowOption, WarningAction::kOff),
                                       std::pair(&kWarnOption, WarningAction::kWarn),
                                       std::pair(&kDenyOption, WarningAction::kError)}) {
    for (const std::string& code : arguments.All(*option))
      options.warnings.push_back({code, action});
  }
  batch::PutCodesAfterAll(options.warnings);
}

void ReadPipelineOptions(const Arguments& arguments, batch::ShaderOptions& options) {
  options.entry_points = ReadList(arguments, kEntryOption);
  for (const auto& [key, value] : ReadAssignments(arguments, kOverrideOption)) {
    options.overrides.push_back({key, ParseOverrideValue(key, value)});
  }
  if (const auto path = arguments.Get(kLimitsOption)) ReadLimitsFile(*path, options);
  for (const auto& [name, text] : ReadAssignments(arguments, kLimitOption)) {
    const std::optional<uint64_t> value = ParseNumber<uint64_t>(text);
    if (!value) {
      throw Failure("the limit " + batch::Quote(name) + " needs a whole number, not " +
                    batch::Quote(text));
    }
    options.limits[name] = static_cast<double>(*value);
  }
}

}  // namespace

batch::ShaderOptions ReadShaderOptions(const Arguments& arguments) {
  batch::ShaderOptions options;
  ReadLinkOptions(arguments, options);
  ReadCompileOptions(arguments, options);
  ReadPipelineOptions(arguments, options);
  if (const auto mistake = options.FindMistake()) throw Failure(*mistake);
  return options;
}

void ReadLimitsFile(const std::string& path, batch::ShaderOptions& options) {
  const std::string name = batch::Quote(DisplayName(path));
  const auto parsed = batch::ParseJson(ReadFile(path));
  if (const auto* error = std::get_if<batch::JsonError>(&parsed)) {
    throw Failure(name + " " + error->message);
  }
  const batch::Json& limits = std::get<batch::Json>(parsed);
  if (!limits.is_object()) throw Failure(name + " must hold an object, from limits to numbers");
  batch::Reply reply;
  batch::ShaderOptions read;
  batch::ReadLimits(batch::Field(limits, reply), read);
  if (reply.refusal()) throw Failure("in " + name + ", " + *reply.refusal());
  options.Overlay(read);
}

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

}  // namespace sheen::cli
