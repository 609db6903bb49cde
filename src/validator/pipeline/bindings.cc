#include "src/validator/pipeline/bindings.h"

#include <map>
#include <string>
#include <utility>

#include "src/validator/pipeline/pipeline.h"

namespace sheen::validator {
namespace {

using sem::AddressSpace;

const sem::Variable* AsSoundVar(const sem::Decl& global) {
  const auto* variable = global.TryAs<sem::Variable>();
  const bool is_var = variable != nullptr && variable->Is(ast::VariableKind::kVar);
  return is_var && !variable->has_error ? variable : nullptr;
}

bool IsStorageTexture(const sem::Type* type) {
  return type->Is(sem::TypeKind::kTexture) && sem::IsStorage(type->texture);
}

bool IsExternalTexture(const sem::Type* type) {
  return type->Is(sem::TypeKind::kTexture) && type->texture == sem::TextureKind::kExternal;
}

// An external texture counts as four textures, a sampler and a uniform buffer.
constexpr Total kTotals[] = {
    {"sampled textures",
     [](const sem::Variable& variable) -> uint64_t {
       if (IsExternalTexture(variable.type)) return 4;
       return variable.type->Is(sem::TypeKind::kTexture) && !IsStorageTexture(variable.type);
     },
     Limit::kSampledTextures},
    {"samplers",
     [](const sem::Variable& variable) -> uint64_t {
       return variable.type->Is(sem::TypeKind::kSampler) ||
              variable.type->Is(sem::TypeKind::kComparisonSampler) ||
              IsExternalTexture(variable.type);
     },
     Limit::kSamplers},
    {"uniform buffers",
     [](const sem::Variable& variable) -> uint64_t {
       return variable.space == AddressSpace::kUniform || IsExternalTexture(variable.type);
     },
     Limit::kUniformBuffers},
    {"storage buffers",
     [](const sem::Variable& variable) -> uint64_t {
       return variable.space == AddressSpace::kStorage;
     },
     Limit::kStorageBuffers, Limit::kVertexStorageBuffers, Limit::kFragmentStorageBuffers},
    {"storage textures",
     [](const sem::Variable& variable) -> uint64_t { return IsStorageTexture(variable.type); },
     Limit::kStorageTextures, Limit::kVertexStorageTextures, Limit::kFragmentStorageTextures},
    {"bytes of workgroup memory",
     [](const sem::Variable& variable) -> uint64_t {
       return variable.space == AddressSpace::kWorkgroup ? sem::WorkgroupFootprint(variable.type)
                                                         : 0;
     },
     Limit::kWorkgroupStorage},
};

// Whether a device with every feature can bind a storage texture of this type.
bool AllowsAccess(const sem::Type* texture) {
  static constexpr auto kReadWriteFormats =
      IndexNames("r8unorm", "r8uint", "r8sint", "r16uint", "r16sint", "r16float", "r32uint",
                 "r32sint", "r32float", "rgba8unorm", "rgba8uint", "rgba8sint", "rgba16uint",
                 "rgba16sint", "rgba16float", "rgba32uint", "rgba32sint", "rgba32float");
  const std::string_view format = ToText(texture->format);
  if (texture->access == sem::Access::kReadWrite) return kReadWriteFormats.Find(format).has_value();
  return texture->access == sem::Access::kWrite || format != "bgra8unorm";
}

void CheckBindingSize(const PipelineContext& context, const sem::Variable& buffer, uint32_t bytes) {
  const Limit limit = buffer.space == AddressSpace::kUniform ? Limit::kUniformBufferSize
                                                             : Limit::kStorageBufferSize;
  if (bytes <= context.limits[limit]) return;
  context.Exceeds(limit, buffer.node().name.span, "'$0' needs a binding of $1 bytes", buffer.name(),
                  bytes);
}

void CheckResource(const PipelineContext& context, const sem::Variable& variable) {
  const auto span_of = [&](ast::AttributeKind kind) {
    return ast::Find(variable.node().attributes, kind)->span;
  };
  context.CheckIndex(Limit::kBindGroups, span_of(ast::AttributeKind::kGroup), "group",
                     *variable.attributes->group);
  context.CheckIndex(Limit::kBindingsPerBindGroup, span_of(ast::AttributeKind::kBinding), "binding",
                     *variable.attributes->binding);
  const sem::Type* type = variable.type;
  if (!type->is_handle()) {
    CheckBindingSize(context, variable, type->size);
  } else if (IsStorageTexture(type) && !AllowsAccess(type)) {
    context.Error("bad-texture-access"_code, context.SpanOf(variable.node().type),
                  "WebGPU has no '$0' access to a storage texture of format '$1'", type->access,
                  type->format);
  }
}

// What a layout entry says of a resource, apart from a buffer's size.
std::string EntryText(const sem::Variable& resource) {
  if (resource.type->is_handle()) return Format("a '$0'", resource.type);
  if (resource.space == AddressSpace::kUniform) return "a uniform buffer";
  return Format("a '$0' storage buffer", resource.access);
}

}  // namespace

void CheckGlobalLimits(const PipelineContext& context, const sem::BindingSizes& sizes,
                       const sem::Decl& global) {
  const sem::Variable* variable = AsSoundVar(global);
  if (variable == nullptr) {
    for (const auto& [buffer, bytes] : sizes.ViewsIn(global)) {
      CheckBindingSize(context, *buffer, bytes);
    }
  } else if (variable->attributes->binding) {
    CheckResource(context, *variable);
  } else if (variable->space == AddressSpace::kImmediate) {
    context.CheckAtMost(Limit::kImmediateSize, variable->node().name.span,
                        "the size in bytes of the immediate data", variable->type->size);
  }
}

Limit Total::LimitIn(sem::ShaderStage stage, const DeviceLimits& limits) const {
  if (stage == sem::ShaderStage::kCompute) return general;
  return limits.Deciding(general, stage == sem::ShaderStage::kVertex ? in_vertex : in_fragment);
}

uint64_t Total::ShareOf(const sem::Decl& global) const {
  const sem::Variable* variable = AsSoundVar(global);
  return variable != nullptr ? share(*variable) : 0;
}

std::span<const Total> Totals() { return kTotals; }

void CheckTotals(const PipelineContext& context, const sem::Function& entry_point,
                 Declarations used) {
  for (const Total& total : kTotals) {
    uint64_t sum = 0;
    const sem::Decl* external = nullptr;
    for (const sem::Decl* global : used) {
      const uint64_t share = total.ShareOf(*global);
      sum += share;
      if (share != 0 && IsExternalTexture(global->type)) external = global;
    }
    const Limit limit = total.LimitIn(*entry_point.stage, context.limits);
    if (sum <= context.limits[limit]) continue;
    diag::Diagnostic& error =
        context.Exceeds(limit, entry_point.node().name.span, "'$0' uses $1 $2", entry_point.name(),
                        sum, total.what);
    if (external == nullptr) continue;
    error.AddNote(external->syntax->name.span,
                  "an external texture counts as four textures, a sampler and a uniform buffer");
  }
}

bool FitOneEntry(const sem::Variable& a, const sem::Variable& b) {
  return a.space == b.space && (a.type->is_handle() ? a.type == b.type : a.access == b.access);
}

void CheckSharedBindings(const Context& context, Declarations used_by_vertex,
                         Declarations used_by_fragment) {
  std::map<std::pair<uint32_t, uint32_t>, const sem::Variable*> entries;
  for (const Declarations used : {used_by_vertex, used_by_fragment}) {
    for (const sem::Decl* global : used) {
      const sem::Variable* variable = AsSoundVar(*global);
      if (variable == nullptr || !variable->attributes->binding) continue;
      const std::pair slot(*variable->attributes->group, *variable->attributes->binding);
      // A valid module has no clash within one stage.
      const sem::Variable& first = *entries.emplace(slot, variable).first->second;
      if (FitOneEntry(first, *variable)) continue;
      context
          .Error("binding-conflict"_code, variable->node().name.span,
                 "@group($0) @binding($1) is $2 in the fragment stage, but $3 in the vertex stage",
                 slot.first, slot.second, EntryText(*variable), EntryText(first))
          .AddNote(first.node().name.span, "the vertex stage uses '$0'", first.name());
    }
  }
}

}  // namespace sheen::validator
