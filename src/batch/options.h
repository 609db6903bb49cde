#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sheen/module.h"

namespace sheen::batch {

class Field;

// No value, as in `-DNAME`; on or off; or a text.
using ConditionValue = std::variant<std::monostate, bool, std::string>;

// What comes with a shader, from a request, a command line or a sheen.toml.
struct ShaderOptions {
  // Adds the options of `later`, which win.
  void Overlay(const ShaderOptions& later);
  // Why these cannot be used with any shader, if they cannot.
  std::optional<std::string> FindMistake() const;

  bool asks_for_pipeline() const { return !entry_points.empty() || !overrides.empty(); }
  PipelineOptions pipeline() const;

  std::map<std::string, ConditionValue> conditions;
  std::map<std::string, std::string> packages;
  std::optional<bool> preprocess;
  std::vector<std::string> include_dirs;

  std::map<std::string, std::string> defines;
  std::vector<std::string> disabled_features;
  std::optional<Target> target;
  std::vector<WarningSetting> warnings;

  std::vector<std::string> entry_points;
  std::vector<Override> overrides;  // In order, as a name and an @id can mean the same one.
  std::map<std::string, double> limits;
};

// Reads the fields of OptionFields(), and refuses the request if one has the wrong type.
ShaderOptions ReadShaderOptions(const Field& request);
std::vector<std::string_view> OptionFields();

// So that the setting for one code wins over that for "all".
void PutCodesAfterAll(std::vector<WarningSetting>& settings);

ConditionValue ReadConditionValue(const Field& field);
// Skips the names that do not concern shaders.
void ReadLimits(const Field& field, ShaderOptions& options);

}  // namespace sheen::batch
