#include "src/cli/reflection_json.h"

#include <cstdint>
#include <map>
#include <optional>

namespace sheen::cli {
namespace {

// The word at the place of `enumerator`.
template <typename Enum>
std::string_view Word(Enum enumerator, std::initializer_list<std::string_view> words) {
  return words.begin()[static_cast<int>(enumerator)];
}

std::string_view StageWord(ShaderStage stage) {
  return Word(stage, {"", "vertex", "fragment", "", "compute"});
}

template <typename Items, typename Convert>
JsonList ListOf(const Items& items, Convert convert) {
  JsonList list;
  for (const auto& item : items) list.Add(convert(item));
  return list;
}

// Adds how the elements of an array, or the columns of a matrix, lie.
void AddElementLayout(const Type& type, JsonObject& object) {
  if (type.kind() != TypeKind::kArray && type.kind() != TypeKind::kMatrix) return;
  object.Add("stride", type.stride()).Add("count", type.count() > 0 ? Json(type.count()) : Json());
}

JsonObject StructToJson(const Type& type) {
  JsonList members;
  for (uint32_t i = 0; const std::optional<Member> member = type.member(i); ++i) {
    JsonObject fields = JsonObject()
                            .Add("name", member->name)
                            .Add("type", member->type.name())
                            .Add("offset", member->offset)
                            .Add("size", member->size)
                            .Add("align", member->align);
    AddElementLayout(member->type, fields);
    members.Add(fields);
  }
  return JsonObject()
      .Add("name", type.name())
      .Add("size", type.size())
      .Add("align", type.align())
      .Add("members", members);
}

// A GPUBindGroupLayoutEntry.
JsonObject LayoutEntryToJson(const Reflection::Binding& binding) {
  JsonObject entry =
      JsonObject().Add("binding", binding.binding).Add("visibility", binding.visibility);
  const auto buffer = [&](std::string_view type) {
    return entry.Add("buffer",
                     JsonObject().Add("type", type).Add("minBindingSize", binding.min_size));
  };
  JsonObject texture = JsonObject().Add(
      "viewDimension",
      Word(binding.view_dimension, {"", "1d", "2d", "2d-array", "3d", "cube", "cube-array"}));
  switch (binding.kind) {
    case BindingKind::kUniformBuffer:
      return buffer("uniform");
    case BindingKind::kStorageBuffer:
      return buffer(binding.access == Access::kRead ? "read-only-storage" : "storage");
    case BindingKind::kSampler:
      return entry.Add("sampler", JsonObject().Add("type", "filtering"));
    case BindingKind::kNonFilteringSampler:
      return entry.Add("sampler", JsonObject().Add("type", "non-filtering"));
    case BindingKind::kComparisonSampler:
      return entry.Add("sampler", JsonObject().Add("type", "comparison"));
    case BindingKind::kTexture:
      texture.Add("sampleType", Word(binding.sample_type,
                                     {"", "float", "unfilterable-float", "depth", "sint", "uint"}));
      return entry.Add("texture", texture.Add("multisampled", binding.multisampled));
    case BindingKind::kStorageTexture:
      texture.Add("access", Word(binding.access, {"read-only", "write-only", "read-write"}));
      return entry.Add("storageTexture", texture.Add("format", binding.format));
    case BindingKind::kExternalTexture:
      break;
  }
  return entry.Add("externalTexture", JsonObject());
}

JsonObject BindingToJson(const Reflection::Binding& binding) {
  JsonList stages;
  for (const auto stage : {ShaderStage::kVertex, ShaderStage::kFragment, ShaderStage::kCompute}) {
    if ((binding.visibility & static_cast<uint32_t>(stage)) != 0) stages.Add(StageWord(stage));
  }
  const bool is_buffer = binding.kind <= BindingKind::kStorageBuffer;
  JsonObject fields =
      JsonObject()
          .Add("group", binding.group)
          .Add("binding", binding.binding)
          .Add("name", binding.name)
          .Add("type", binding.type.name())
          .Add("kind", Word(binding.kind, {"uniform-buffer", "storage-buffer", "sampler",
                                           "non-filtering-sampler", "comparison-sampler", "texture",
                                           "storage-texture", "external-texture"}))
          .Add("address_space", is_buffer ? Word(binding.kind, {"uniform", "storage"}) : "handle")
          .Add("access", Word(binding.access, {"read", "write", "read_write"}));
  if (is_buffer) fields.Add("min_size", binding.min_size);
  AddElementLayout(binding.type, fields);
  return fields.Add("stages", stages).Add("layout", LayoutEntryToJson(binding));
}

JsonObject StageVariableToJson(const Reflection::StageVariable& variable) {
  JsonObject fields = JsonObject()
                          .Add("name", variable.name.empty() ? Json() : Json(variable.name))
                          .Add("type", variable.type.name());
  const auto add_word = [&](std::string_view key, std::string_view word) {
    if (!word.empty()) fields.Add(key, word);
  };
  add_word("builtin", variable.builtin);
  if (variable.location) fields.Add("location", variable.location);
  if (variable.blend_src) fields.Add("blend_src", variable.blend_src);
  add_word("interpolation", variable.interpolation);
  add_word("sampling", variable.sampling);
  add_word("depth_mode", variable.depth_mode);
  if (variable.invariant) fields.Add("invariant", true);
  return fields;
}

// A GPUBindGroupLayoutDescriptor for each group in use, with entries in the order of their numbers.
JsonList BindGroupsToJson(const Reflection::EntryPoint& entry_point) {
  std::map<uint32_t, std::map<uint32_t, const Reflection::Binding*>> groups;
  for (const Reflection::Binding& binding : entry_point.bindings) {
    groups[binding.group][binding.binding] = &binding;
  }
  return ListOf(groups, [](const auto& group) {
    const auto entry = [](const auto& slot) { return LayoutEntryToJson(*slot.second); };
    return JsonObject().Add("group", group.first).Add("entries", ListOf(group.second, entry));
  });
}

JsonObject EntryPointToJson(const Reflection::EntryPoint& entry_point) {
  const auto name = [](const auto& item) { return item.name; };
  const Json workgroup_size =
      entry_point.stage == ShaderStage::kCompute
          ? Json(ListOf(entry_point.workgroup_size, [](auto size) { return size; }))
          : Json();
  return JsonObject()
      .Add("name", entry_point.name)
      .Add("stage", StageWord(entry_point.stage))
      .Add("workgroup_size", workgroup_size)
      .Add("subgroup_size", entry_point.subgroup_size)
      .Add("workgroup_memory", entry_point.workgroup_memory)
      .Add("immediate_size", entry_point.immediate_size)
      .Add("inputs", ListOf(entry_point.inputs, StageVariableToJson))
      .Add("outputs", ListOf(entry_point.outputs, StageVariableToJson))
      .Add("overrides", ListOf(entry_point.overrides, name))
      .Add("bindings", ListOf(entry_point.bindings, name))
      .Add("bind_groups", BindGroupsToJson(entry_point));
}

}  // namespace

std::vector<ReflectedList> ReflectionToJson(const Reflection& reflection, Reply& reply) {
  const auto expand = [&](const std::optional<Value>& value) {
    return value ? reply.Expand(*value) : Json();
  };
  std::vector<ReflectedList> lists;
  const auto add = [&](std::string_view name, const auto& items, auto convert) {
    ReflectedList& list = lists.emplace_back(ReflectedList{name, {}});
    for (const auto& item : items) list.items.push_back(convert(item));
  };
  add("constants", reflection.constants, [&](const Reflection::Constant& constant) {
    return JsonObject()
        .Add("name", constant.name)
        .Add("type", constant.type.name())
        .Add("value", expand(constant.value));
  });
  add("overrides", reflection.overrides, [&](const Reflection::Override& item) {
    return JsonObject()
        .Add("name", item.name)
        .Add("id", item.id)
        .Add("type", item.type.name())
        .Add("default", expand(item.default_value))
        .Add("value", expand(item.value));
  });
  add("structs", reflection.structs, StructToJson);
  add("bindings", reflection.bindings, BindingToJson);
  add("entry_points", reflection.entry_points, EntryPointToJson);
  return lists;
}

}  // namespace sheen::cli
