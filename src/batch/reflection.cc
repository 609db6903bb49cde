#include "src/batch/reflection.h"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

namespace sheen::batch {
namespace {

template <typename Enum>
using Words = std::pair<Enum, std::string_view>[];

constexpr Words<ShaderStage> kStages = {
    {ShaderStage::kVertex, "vertex"},
    {ShaderStage::kFragment, "fragment"},
    {ShaderStage::kCompute, "compute"},
};
constexpr Words<BindingKind> kBindingKinds = {
    {BindingKind::kUniformBuffer, "uniform-buffer"},
    {BindingKind::kStorageBuffer, "storage-buffer"},
    {BindingKind::kSampler, "sampler"},
    {BindingKind::kNonFilteringSampler, "non-filtering-sampler"},
    {BindingKind::kComparisonSampler, "comparison-sampler"},
    {BindingKind::kTexture, "texture"},
    {BindingKind::kStorageTexture, "storage-texture"},
    {BindingKind::kExternalTexture, "external-texture"},
};
constexpr Words<Access> kWgslAccesses = {
    {Access::kRead, "read"}, {Access::kWrite, "write"}, {Access::kReadWrite, "read_write"}};

template <typename Enum, size_t kCount>
std::string_view WordFor(Enum enumerator,
                         const std::pair<Enum, std::string_view> (&words)[kCount]) {
  const auto found = std::ranges::find(words, enumerator, [](auto& row) { return row.first; });
  assert(found != std::end(words));
  return found->second;
}

template <typename T>
Json OrNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json ListOf(const auto& items, auto convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

// Adds how the elements of an array, or the columns of a matrix, lie.
void AddElementLayout(const Type& type, Json& object) {
  if (type.kind() != TypeKind::kArray && type.kind() != TypeKind::kMatrix) return;
  object["stride"] = type.stride();
  object["count"] = type.count() > 0 ? Json(type.count()) : Json();
}

Json StructToJson(const Type& type) {
  Json members = Json::array();
  for (uint32_t i = 0; const std::optional<Member> member = type.member(i); ++i) {
    members.push_back({{"name", member->name},
                       {"type", member->type.name()},
                       {"offset", member->offset},
                       {"size", member->size},
                       {"align", member->align}});
    AddElementLayout(member->type, members.back());
  }
  return {{"name", type.name()},
          {"size", type.size()},
          {"align", type.align()},
          {"members", std::move(members)}};
}

Json LayoutEntryToJson(const Reflection::Binding& binding) {
  return std::get<Json>(ParseJson(LayoutEntryJson(binding)));
}

std::string_view AddressSpaceOf(BindingKind kind) {
  if (kind == BindingKind::kUniformBuffer) return "uniform";
  return kind == BindingKind::kStorageBuffer ? "storage" : "handle";
}

Json BindingToJson(const Reflection::Binding& binding) {
  Json fields = {{"group", binding.group},
                 {"binding", binding.binding},
                 {"name", binding.name},
                 {"type", binding.type.name()},
                 {"kind", WordFor(binding.kind, kBindingKinds)},
                 {"address_space", AddressSpaceOf(binding.kind)},
                 {"access", WordFor(binding.access, kWgslAccesses)}};
  if (AddressSpaceOf(binding.kind) != "handle") fields["min_size"] = binding.min_size;
  AddElementLayout(binding.type, fields);
  Json& stages = fields["stages"] = Json::array();
  for (const auto& [stage, word] : kStages) {
    if ((binding.visibility & static_cast<uint32_t>(stage)) != 0) stages.push_back(word);
  }
  fields["layout"] = LayoutEntryToJson(binding);
  return fields;
}

Json StageVariableToJson(const Reflection::StageVariable& variable) {
  Json fields = {{"name", variable.name.empty() ? Json() : Json(variable.name)},
                 {"type", variable.type.name()}};
  const auto add_word = [&](std::string_view key, std::string_view word) {
    if (!word.empty()) Append(fields, key, word);
  };
  add_word("builtin", variable.builtin);
  if (variable.location) fields["location"] = *variable.location;
  if (variable.blend_src) fields["blend_src"] = *variable.blend_src;
  add_word("interpolation", variable.interpolation);
  add_word("sampling", variable.sampling);
  add_word("depth_mode", variable.depth_mode);
  if (variable.invariant) fields["invariant"] = true;
  return fields;
}

// A GPUBindGroupLayoutDescriptor for each group in use, with entries in the order of their numbers.
Json BindGroupsToJson(const std::vector<Reflection::Binding>& bindings) {
  std::map<uint32_t, std::map<uint32_t, const Reflection::Binding*>> groups;
  for (const Reflection::Binding& binding : bindings) {
    groups[binding.group][binding.binding] = &binding;
  }
  return ListOf(groups, [](const auto& group) {
    const auto entry = [](const auto& slot) { return LayoutEntryToJson(*slot.second); };
    return Json{{"group", group.first}, {"entries", ListOf(group.second, entry)}};
  });
}

Json EntryPointToJson(const Reflection::EntryPoint& entry_point) {
  const auto name = [](const auto& item) { return item.name; };
  const bool is_compute = entry_point.stage == ShaderStage::kCompute;
  return {
      {"name", entry_point.name},
      {"stage", StageName(entry_point.stage)},
      {"workgroup_size",
       is_compute ? ListOf(entry_point.workgroup_size, OrNull<uint32_t>) : Json()},
      {"subgroup_size", OrNull(entry_point.subgroup_size)},
      {"workgroup_memory", OrNull(entry_point.workgroup_memory)},
      {"immediate_size", entry_point.immediate_size},
      {"inputs", ListOf(entry_point.inputs, StageVariableToJson)},
      {"outputs", ListOf(entry_point.outputs, StageVariableToJson)},
      {"overrides", ListOf(entry_point.overrides, name)},
      {"bindings", ListOf(entry_point.bindings, name)},
      {"bind_groups", BindGroupsToJson(entry_point.bindings)},
      {"features", entry_point.features},
  };
}

// Each list with its name. None after an error.
std::vector<std::pair<std::string_view, Json>> ReflectLists(const Module& module, Reply& reply) {
  std::vector<std::pair<std::string_view, Json>> lists;
  const std::optional<Reflection> reflection = reply.Take(Reflect(module));
  if (!reflection) return lists;
  const auto expand = [&](const std::optional<Value>& value) {
    return value ? reply.Expand(*value) : Json();
  };
  const auto constant = [&](const Reflection::Constant& item) {
    return Json{{"name", item.name}, {"type", item.type.name()}, {"value", expand(item.value)}};
  };
  const auto overridable = [&](const Reflection::Override& item) {
    return Json{{"name", item.name},
                {"id", OrNull(item.id)},
                {"type", item.type.name()},
                {"default", expand(item.default_value)},
                {"value", expand(item.value)}};
  };
  lists.emplace_back("constants", ListOf(reflection->constants, constant));
  lists.emplace_back("overrides", ListOf(reflection->overrides, overridable));
  lists.emplace_back("structs", ListOf(reflection->structs, StructToJson));
  lists.emplace_back("bindings", ListOf(reflection->bindings, BindingToJson));
  lists.emplace_back("entry_points", ListOf(reflection->entry_points, EntryPointToJson));
  if (!reflection->layout.empty()) {
    lists.emplace_back("bind_groups", BindGroupsToJson(reflection->layout));
  }
  if (!reply.ok()) lists.clear();
  return lists;
}

}  // namespace

void AddReflection(const Module& module, Reply& reply) {
  for (auto& [name, list] : ReflectLists(module, reply)) reply.AddField(name, std::move(list));
}

std::optional<std::string> ReflectAsText(const Module& module, Reply& reply) {
  std::string text;
  for (const auto& [name, list] : ReflectLists(module, reply)) {
    text += (text.empty() ? "{\n  " : ",\n  ") + Dump(name) + ": [";
    for (const Json& item : list) text += (text.ends_with('[') ? "\n    " : ",\n    ") + Dump(item);
    text += list.empty() ? "]" : "\n  ]";
  }
  return reply.ok() ? std::optional(text + "\n}\n") : std::nullopt;
}

std::optional<HostLanguage> FindHostLanguage(std::string_view format) {
  if (format == "c") return HostLanguage::kC;
  if (format == "ts") return HostLanguage::kTypeScript;
  if (format == "rust") return HostLanguage::kRust;
  return std::nullopt;
}

std::string_view StageName(ShaderStage stage) { return WordFor(stage, kStages); }

}  // namespace sheen::batch
