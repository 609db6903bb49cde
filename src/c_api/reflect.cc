#include "sheen/reflect.h"

#include <limits>

#include "src/c_api/handles.h"

struct sheen_reflection {
  sheen::Reflection held;
};

namespace sheen::c_api {
namespace {

static_assert(Mirrors(SHEEN_STAGE_COMPUTE, ShaderStage::kCompute));
static_assert(Mirrors(SHEEN_BINDING_EXTERNAL_TEXTURE, BindingKind::kExternalTexture));
static_assert(Mirrors(SHEEN_ACCESS_READ_WRITE, Access::kReadWrite));
static_assert(Mirrors(SHEEN_VIEW_CUBE_ARRAY, ViewDimension::kCubeArray));
static_assert(Mirrors(SHEEN_SAMPLE_UINT, SampleType::kUint));
static_assert(Mirrors(SHEEN_HOST_RUST, HostLanguage::kRust));

using EntryPoint = Reflection::EntryPoint;

int64_t NumberOrMissing(std::optional<uint64_t> number) {
  return number ? static_cast<int64_t>(*number) : -1;
}

double ScalarOrMissing(const std::optional<Value>& value) {
  if (!value) return std::numeric_limits<double>::quiet_NaN();
  return std::visit([](auto scalar) { return static_cast<double>(scalar); },
                    value->ToScalars()->front());
}

// An item of an entry point's list, or of `module_list` if there is one. Null if out of range.
template <typename Item>
const Item* ItemOfEntryPoint(const Reflection& reflection, size_t entry_point, size_t index,
                             std::vector<Item> EntryPoint::* list,
                             const std::vector<Item>* module_list = nullptr) {
  if (entry_point == SHEEN_WHOLE_MODULE && module_list != nullptr) {
    return ItemAt(*module_list, index);
  }
  const EntryPoint* owner = ItemAt(reflection.entry_points, entry_point);
  return owner != nullptr ? ItemAt(owner->*list, index) : nullptr;
}

sheen_status GiveTypeIfWanted(const Type& type, sheen_type** result) {
  return result != nullptr ? Give(type, result) : SHEEN_OK;
}

sheen_status GiveBinding(const Reflection::Binding* item, sheen_binding_info* info,
                         sheen_type** type) {
  if (item == nullptr) return SHEEN_OUT_OF_RANGE;
  *info = {ToC(item->name),
           item->group,
           item->binding,
           static_cast<sheen_binding_kind>(item->kind),
           static_cast<sheen_access>(item->access),
           item->visibility,
           item->min_size,
           static_cast<sheen_view_dimension>(item->view_dimension),
           static_cast<sheen_sample_type>(item->sample_type),
           item->multisampled,
           ToC(item->format)};
  return GiveTypeIfWanted(item->type, type);
}

sheen_status GetStageVariable(const sheen_reflection* reflection, size_t entry_point, size_t index,
                              std::vector<Reflection::StageVariable> EntryPoint::* list,
                              sheen_stage_variable_info* info, sheen_type** type) {
  Clear(type);
  if (IsMisused(info, reflection)) return SHEEN_NULL_ARGUMENT;
  const auto* item = ItemOfEntryPoint(reflection->held, entry_point, index, list);
  if (item == nullptr) return SHEEN_OUT_OF_RANGE;
  *info = {ToC(item->name),
           ToC(item->builtin),
           NumberOrMissing(item->location),
           NumberOrMissing(item->blend_src),
           ToC(item->interpolation),
           ToC(item->sampling),
           ToC(item->depth_mode),
           item->invariant};
  return GiveTypeIfWanted(item->type, type);
}

}  // namespace

SHEEN_EXPORT_C sheen_status sheen_module_reflect(const sheen_module* module,
                                                 sheen_reflection** reflection,
                                                 sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(reflection, module)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(Reflect(module->held), reflection, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_export_host_code(const sheen_module* module,
                                                          sheen_host_language language, char** text,
                                                          sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(text, module)) return SHEEN_NULL_ARGUMENT;
  if (static_cast<unsigned>(language) > SHEEN_HOST_RUST) return SHEEN_OUT_OF_RANGE;
  return GiveResult(ExportHostCode(module->held, static_cast<HostLanguage>(language)), text,
                    diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_export_c_header(const sheen_module* module,
                                                         const char* prefix, char** text,
                                                         sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(text, module, prefix)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(ExportHostCode(module->held, HostLanguage::kC, {prefix}), text, diagnostics);
}

SHEEN_EXPORT_C void sheen_reflection_free(sheen_reflection* reflection) { delete reflection; }

SHEEN_EXPORT_C sheen_status sheen_reflection_get_info(const sheen_reflection* reflection,
                                                      sheen_reflection_info* info) {
  if (IsMisused(info, reflection)) return SHEEN_NULL_ARGUMENT;
  const auto& [constants, overrides, structs, bindings, entry_points, layout] = reflection->held;
  *info = {constants.size(), overrides.size(), structs.size(), bindings.size(),
           entry_points.size()};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_constant(const sheen_reflection* reflection,
                                                          size_t index, sheen_string_view* name,
                                                          sheen_type** type, sheen_value** value) {
  Clear(type, value);
  if (IsMisused(name, reflection)) return SHEEN_NULL_ARGUMENT;
  const Reflection::Constant* item = ItemAt(reflection->held.constants, index);
  if (item == nullptr) return SHEEN_OUT_OF_RANGE;
  *name = ToC(item->name);
  if (value != nullptr && item->value) Give(*item->value, value);
  return GiveTypeIfWanted(item->type, type);
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_struct(const sheen_reflection* reflection,
                                                        size_t index, sheen_type** structure) {
  if (IsMisused(structure, reflection)) return SHEEN_NULL_ARGUMENT;
  const Type* item = ItemAt(reflection->held.structs, index);
  return item != nullptr ? Give(*item, structure) : SHEEN_OUT_OF_RANGE;
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_entry_point(const sheen_reflection* reflection,
                                                             size_t index,
                                                             sheen_entry_point_info* info) {
  if (IsMisused(info, reflection)) return SHEEN_NULL_ARGUMENT;
  const EntryPoint* item = ItemAt(reflection->held.entry_points, index);
  if (item == nullptr) return SHEEN_OUT_OF_RANGE;
  const auto& [x, y, z] = item->workgroup_size;
  *info = {ToC(item->name),
           static_cast<sheen_shader_stage>(item->stage),
           {NumberOrMissing(x), NumberOrMissing(y), NumberOrMissing(z)},
           NumberOrMissing(item->subgroup_size),
           NumberOrMissing(item->workgroup_memory),
           item->immediate_size,
           item->inputs.size(),
           item->outputs.size(),
           item->bindings.size(),
           item->overrides.size()};
  return SHEEN_OK;
}

SHEEN_EXPORT_C size_t sheen_reflection_feature_count(const sheen_reflection* reflection,
                                                     size_t entry_point) {
  if (reflection == nullptr) return 0;
  const EntryPoint* item = ItemAt(reflection->held.entry_points, entry_point);
  return item != nullptr ? item->features.size() : 0;
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_feature(const sheen_reflection* reflection,
                                                         size_t entry_point, size_t index,
                                                         sheen_string_view* name) {
  if (IsMisused(name, reflection)) return SHEEN_NULL_ARGUMENT;
  const auto* item = ItemOfEntryPoint(reflection->held, entry_point, index, &EntryPoint::features);
  if (item == nullptr) return SHEEN_OUT_OF_RANGE;
  *name = ToC(*item);
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_override(const sheen_reflection* reflection,
                                                          size_t entry_point, size_t index,
                                                          sheen_override_info* info) {
  if (IsMisused(info, reflection)) return SHEEN_NULL_ARGUMENT;
  const Reflection::Override* item = ItemOfEntryPoint(
      reflection->held, entry_point, index, &EntryPoint::overrides, &reflection->held.overrides);
  if (item == nullptr) return SHEEN_OUT_OF_RANGE;
  *info = {ToC(item->name), static_cast<sheen_type_kind>(item->type.kind()),
           static_cast<int32_t>(NumberOrMissing(item->id)), ScalarOrMissing(item->default_value),
           ScalarOrMissing(item->value)};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_binding(const sheen_reflection* reflection,
                                                         size_t entry_point, size_t index,
                                                         sheen_binding_info* info,
                                                         sheen_type** type) {
  Clear(type);
  if (IsMisused(info, reflection)) return SHEEN_NULL_ARGUMENT;
  const Reflection::Binding* item = ItemOfEntryPoint(
      reflection->held, entry_point, index, &EntryPoint::bindings, &reflection->held.bindings);
  return GiveBinding(item, info, type);
}

SHEEN_EXPORT_C size_t sheen_reflection_layout_count(const sheen_reflection* reflection) {
  return reflection != nullptr ? reflection->held.layout.size() : 0;
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_layout_entry(const sheen_reflection* reflection,
                                                              size_t index,
                                                              sheen_binding_info* info,
                                                              sheen_type** type) {
  Clear(type);
  if (IsMisused(info, reflection)) return SHEEN_NULL_ARGUMENT;
  return GiveBinding(ItemAt(reflection->held.layout, index), info, type);
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_input(const sheen_reflection* reflection,
                                                       size_t entry_point, size_t index,
                                                       sheen_stage_variable_info* info,
                                                       sheen_type** type) {
  return GetStageVariable(reflection, entry_point, index, &EntryPoint::inputs, info, type);
}

SHEEN_EXPORT_C sheen_status sheen_reflection_get_output(const sheen_reflection* reflection,
                                                        size_t entry_point, size_t index,
                                                        sheen_stage_variable_info* info,
                                                        sheen_type** type) {
  return GetStageVariable(reflection, entry_point, index, &EntryPoint::outputs, info, type);
}

}  // namespace sheen::c_api
