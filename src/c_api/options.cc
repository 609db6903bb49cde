#include "src/c_api/handles.h"

sheen_options* sheen_options_new() { return new sheen_options; }

sheen_status sheen_options_set_name(sheen_options* options, const char* name) {
  if (options == nullptr || name == nullptr) return SHEEN_NULL_ARGUMENT;
  options->compile.name = name;
  return SHEEN_OK;
}

sheen_status sheen_options_add_define(sheen_options* options, const char* name,
                                      const char* expression) {
  if (options == nullptr || name == nullptr || expression == nullptr) return SHEEN_NULL_ARGUMENT;
  options->compile.defines.push_back({name, expression});
  return SHEEN_OK;
}

sheen_status sheen_options_disable_feature(sheen_options* options, const char* name) {
  if (options == nullptr || name == nullptr) return SHEEN_NULL_ARGUMENT;
  options->compile.disabled_features.emplace_back(name);
  return SHEEN_OK;
}

sheen_status sheen_options_allow_byte_order_mark(sheen_options* options, bool allow) {
  if (options == nullptr) return SHEEN_NULL_ARGUMENT;
  options->compile.allow_byte_order_mark = allow;
  return SHEEN_OK;
}

sheen_status sheen_options_set_target(sheen_options* options, sheen_target target) {
  static_assert(sheen::c_api::Mirrors(SHEEN_TARGET_BASELINE, sheen::Target::kBaseline));
  if (options == nullptr) return SHEEN_NULL_ARGUMENT;
  if (static_cast<unsigned>(target) > SHEEN_TARGET_BASELINE) return SHEEN_OUT_OF_RANGE;
  options->compile.target = static_cast<sheen::Target>(target);
  return SHEEN_OK;
}

sheen_status sheen_options_set_warning(sheen_options* options, const char* code,
                                       sheen_warning_action action) {
  static_assert(sheen::c_api::Mirrors(SHEEN_WARNING_ERROR, sheen::WarningAction::kError));
  if (options == nullptr || code == nullptr) return SHEEN_NULL_ARGUMENT;
  if (static_cast<unsigned>(action) > SHEEN_WARNING_ERROR) return SHEEN_OUT_OF_RANGE;
  options->compile.warnings.push_back({code, static_cast<sheen::WarningAction>(action)});
  return SHEEN_OK;
}

sheen_status sheen_options_set_entry_point(sheen_options* options, const char* name) {
  if (options == nullptr || name == nullptr) return SHEEN_NULL_ARGUMENT;
  options->pipeline.entry_point = name;
  return SHEEN_OK;
}

sheen_status sheen_options_add_override(sheen_options* options, const char* key, double value) {
  if (options == nullptr || key == nullptr) return SHEEN_NULL_ARGUMENT;
  options->pipeline.overrides.push_back({key, value});
  return SHEEN_OK;
}

sheen_status sheen_options_set_other_entry_point(sheen_options* options, const char* name) {
  if (options == nullptr || name == nullptr) return SHEEN_NULL_ARGUMENT;
  options->pipeline.other_entry_point = name;
  return SHEEN_OK;
}

sheen_status sheen_options_set_limit(sheen_options* options, const char* name, double value) {
  if (options == nullptr || name == nullptr) return SHEEN_NULL_ARGUMENT;
  options->pipeline.limits.push_back({name, value});
  return SHEEN_OK;
}

sheen_status sheen_get_limit(size_t index, sheen_string_view* name, uint64_t* default_value) {
  sheen::c_api::Clear(default_value);
  if (sheen::c_api::IsMisused(name)) return SHEEN_NULL_ARGUMENT;
  if (index >= sheen::ShaderLimits().size()) return SHEEN_OUT_OF_RANGE;
  const sheen::LimitInfo& limit = sheen::ShaderLimits()[index];
  *name = sheen::c_api::ToC(limit.name);
  if (default_value != nullptr) *default_value = limit.default_value;
  return SHEEN_OK;
}
