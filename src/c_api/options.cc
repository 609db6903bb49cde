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
