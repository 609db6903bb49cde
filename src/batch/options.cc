#include "src/batch/options.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "src/batch/field.h"
#include "src/batch/text.h"

namespace sheen::batch {
namespace {

void ReadTexts(const Field& field, std::map<std::string, std::string>& texts) {
  for (const auto& [name, text] : field.Members()) texts[name] = text.Text();
}

void ReadConditions(const Field& field, ShaderOptions& options) {
  for (const auto& [name, value] : field.Members()) {
    options.conditions[name] = ReadConditionValue(value);
  }
}

void ReadTarget(const Field& field, ShaderOptions& options) {
  if (field.Text() == "baseline") options.target = Target::kBaseline;
  if (field.Text() == "latest") options.target = Target::kLatest;
  if (!options.target) field.Refuse("baseline or latest");
}

void ReadWarnings(const Field& field, ShaderOptions& options) {
  for (const auto& [code, action] : field.Members()) {
    WarningSetting setting{code, WarningAction::kWarn};
    if (action.Text() == "allow") {
      setting.action = WarningAction::kOff;
    } else if (action.Text() == "deny") {
      setting.action = WarningAction::kError;
    } else if (action.Text() != "warn") {
      action.Refuse("allow, warn or deny");
    }
    options.warnings.push_back(setting);
  }
  PutCodesAfterAll(options.warnings);
}

void ReadEntryPoints(const Field& field, ShaderOptions& options) {
  options.entry_points =
      field.is_text() ? std::vector{std::string(field.Text())} : field.TextList();
}

void ReadOverrides(const Field& field, ShaderOptions& options) {
  for (const auto& [key, value] : field.Members()) {
    if (!value.is_number() && !value.is_boolean()) value.Refuse("a number or a boolean");
    options.overrides.push_back({key, value.is_boolean() ? value.Boolean() : value.Number()});
  }
}

struct OptionReader {
  std::string_view field;
  void (*read)(const Field& field, ShaderOptions& options);
};

constexpr OptionReader kOptionReaders[] = {
    {"conditions", ReadConditions},
    {"packages", [](auto& field, auto& options) { ReadTexts(field, options.packages); }},
    {"preprocess", [](auto& field, auto& options) { options.preprocess = field.Boolean(); }},
    {"include_dirs", [](auto& field, auto& options) { options.include_dirs = field.TextList(); }},
    {"defines", [](auto& field, auto& options) { ReadTexts(field, options.defines); }},
    {"disable_features",
     [](auto& field, auto& options) { options.disabled_features = field.TextList(); }},
    {"target", ReadTarget},
    {"warnings", ReadWarnings},
    {"entry", ReadEntryPoints},
    {"overrides", ReadOverrides},
    {"limits", ReadLimits},
};

void AssignAll(auto& map, const auto& later) {
  for (const auto& [key, value] : later) map.insert_or_assign(key, value);
}

void AppendAll(auto& list, const auto& later) {
  list.insert(list.end(), later.begin(), later.end());
}

bool IsAmong(std::span<const std::string_view> names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

std::vector<std::string_view> LimitNames() {
  std::vector<std::string_view> names;
  for (const LimitInfo& limit : ShaderLimits()) names.push_back(limit.name);
  return names;
}

}  // namespace

void ShaderOptions::Overlay(const ShaderOptions& later) {
  AssignAll(conditions, later.conditions);
  AssignAll(packages, later.packages);
  if (later.preprocess) preprocess = later.preprocess;
  include_dirs.insert(include_dirs.begin(), later.include_dirs.begin(), later.include_dirs.end());
  AssignAll(defines, later.defines);
  AppendAll(disabled_features, later.disabled_features);
  if (later.target) target = later.target;
  AppendAll(warnings, later.warnings);
  if (!later.entry_points.empty()) entry_points = later.entry_points;
  AppendAll(overrides, later.overrides);
  AssignAll(limits, later.limits);
}

std::optional<std::string> ShaderOptions::FindMistake() const {
  for (const std::string& name : disabled_features) {
    if (IsAmong(FeatureNames(), name)) continue;
    return "cannot disable " + Quote(name) + ": the extensions are " + Join(FeatureNames(), ", ");
  }
  for (const WarningSetting& setting : warnings) {
    if (setting.code == "all" || IsAmong(WarningCodes(), setting.code)) continue;
    return Quote(setting.code) + " is not a warning's code: use all, or one of " +
           Join(WarningCodes(), ", ");
  }
  for (const auto& [name, value] : limits) {
    if (!IsAmong(LimitNames(), name)) {
      return Quote(name) + " is not a limit that concerns shaders: those are " +
             Join(LimitNames(), ", ");
    }
    if (value < 0 || value != std::floor(value)) {
      return "the limit " + Quote(name) + " must be a whole number from 0";
    }
  }
  if (entry_points.size() > 2) {
    return "a pipeline has one entry point, or a vertex and a fragment one, but " +
           std::to_string(entry_points.size()) + " are given";
  }
  return std::nullopt;
}

PipelineOptions ShaderOptions::pipeline() const {
  PipelineOptions options;
  if (!entry_points.empty()) options.entry_point = entry_points.front();
  if (entry_points.size() > 1) options.other_entry_point = entry_points.back();
  std::set<std::string_view> given_later;
  for (const Override& item : std::views::reverse(overrides)) {
    if (given_later.insert(item.key).second) options.overrides.push_back(item);
  }
  std::ranges::reverse(options.overrides);
  for (const auto& [name, value] : limits) options.limits.push_back({name, value});
  return options;
}

ShaderOptions ReadShaderOptions(const Field& request) {
  ShaderOptions options;
  for (const OptionReader& reader : kOptionReaders) {
    if (const Field field = request[reader.field]; field.is_present()) reader.read(field, options);
  }
  return options;
}

std::vector<std::string_view> OptionFields() {
  std::vector<std::string_view> fields;
  for (const OptionReader& reader : kOptionReaders) fields.push_back(reader.field);
  return fields;
}

void PutCodesAfterAll(std::vector<WarningSetting>& settings) {
  std::ranges::stable_partition(settings, [](const auto& each) { return each.code == "all"; });
}

ConditionValue ReadConditionValue(const Field& field) {
  if (field.is_boolean()) return field.Boolean();
  if (field.is_number()) return Dump(*field.json());
  if (!field.is_text()) field.Refuse("a string, a number or a boolean");
  return std::string(field.Text());
}

void ReadLimits(const Field& field, ShaderOptions& options) {
  const std::vector<std::string_view> names = LimitNames();
  for (const auto& [name, value] : field.Members()) {
    if (IsAmong(names, name)) options.limits[name] = value.Number();
  }
}

}  // namespace sheen::batch
