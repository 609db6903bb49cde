// The limits that WebGPU puts on a pipeline. docs/validation.md lists them.
#include <array>
#include <cstdint>
#include <vector>

#include "src/validator/buffer_views.h"
#include "src/validator/context.h"
#include "src/validator/validate.h"

namespace sheen::validator {
namespace {

struct Limit {
  std::string_view name;
  uint64_t value;
};

// WebGPU's defaults.
constexpr std::array<Limit, 3> kWorkgroupSize = {{{"maxComputeWorkgroupSizeX", 256},
                                                  {"maxComputeWorkgroupSizeY", 256},
                                                  {"maxComputeWorkgroupSizeZ", 64}}};
constexpr Limit kInvocations = {"maxComputeInvocationsPerWorkgroup", 256};
constexpr Limit kWorkgroupStorage = {"maxComputeWorkgroupStorageSize", 16384};
constexpr Limit kImmediateSize = {"maxImmediateSize", 64};
bool CheckLimit(const Context& context, Span span, std::string_view subject, uint64_t value,
                const Limit& limit) {
  if (value <= limit.value) return true;
  context.Error("device-limit"_code, span, "$0 is $1, but WebGPU's default $2 is $3", subject,
                value, limit.name, limit.value);
  return false;
}

void CheckWorkgroupSize(const Context& context, const sem::Function& entry_point) {
  const ast::Attribute* attribute =
      ast::Find(entry_point.node().attributes, ast::AttributeKind::kWorkgroupSize);
  if (attribute == nullptr) return;
  uint64_t invocations = 1;
  for (size_t axis = 0; axis < attribute->arguments.size(); ++axis) {
    const uint32_t size = entry_point.attributes->workgroup_size[axis].value_or(1);
    if (!CheckLimit(context, context.SpanOf(attribute->arguments[axis]), "the workgroup size", size,
                    kWorkgroupSize[axis])) {
      return;
    }
    invocations *= size;
  }
  CheckLimit(context, attribute->span, "the number of invocations in a workgroup", invocations,
             kInvocations);
}

void CheckSubgroupSize(const Context& context, const sem::Function& entry_point) {
  if (!entry_point.attributes->subgroup_size) return;
  const uint32_t size = *entry_point.attributes->subgroup_size;
  const Span span =
      ast::Find(entry_point.node().attributes, ast::AttributeKind::kSubgroupSize)->span;
  if (size < sem::kLeastSubgroupSize || size > sem::kGreatestSubgroupSize) {
    context.Error("bad-subgroup-size"_code, span,
                  "the subgroup size is $0, but WebGPU allows only $1 to $2", size,
                  sem::kLeastSubgroupSize, sem::kGreatestSubgroupSize);
  } else if (const auto width = entry_point.attributes->workgroup_size[0];
             width && *width % size != 0) {
    context.Error("bad-subgroup-size"_code, span,
                  "the workgroup's x size, $0, is not a multiple of the subgroup size, $1", *width,
                  size);
  }
}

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

void CheckMemory(const Context& context, const sem::Function& entry_point,
                 const std::vector<const sem::Decl*>& reachable) {
  uint64_t workgroup_bytes = 0;
  for (const sem::Decl* decl : reachable) {
    const auto* variable = decl->TryAs<sem::Variable>();
    if (variable == nullptr || variable->has_error) continue;
    if (variable->space == sem::AddressSpace::kWorkgroup) {
      workgroup_bytes += sem::WorkgroupFootprint(variable->type);
    } else if (variable->space == sem::AddressSpace::kImmediate) {
      CheckLimit(context, variable->node().name.span, "the size in bytes of the immediate data",
                 variable->type->size, kImmediateSize);
    } else if (variable->type->Is(sem::TypeKind::kTexture) &&
               sem::IsStorage(variable->type->texture) && !AllowsAccess(variable->type)) {
      context.Error("bad-size"_code, context.SpanOf(variable->node().type),
                    "WebGPU has no '$0' access to a storage texture of format '$1'",
                    variable->type->access, variable->type->format);
    }
  }
  CheckLimit(context, entry_point.node().name.span, "the size in bytes of the workgroup variables",
             workgroup_bytes, kWorkgroupStorage);
}

}  // namespace

void ValidatePipeline(const sem::Program& program, const sem::Function& entry_point,
                      diag::List& diagnostics) {
  const Context context(program, diagnostics);
  const std::vector<const sem::Decl*> reachable = program.ReachableFrom(entry_point);
  CheckWorkgroupSize(context, entry_point);
  CheckSubgroupSize(context, entry_point);
  CheckMemory(context, entry_point, reachable);

  // The rules on views are those of shader creation, now with more values known.
  std::vector<bool> is_reachable(context.declaration_count());
  for (const sem::Decl* decl : reachable) is_reachable[decl->id().index()] = true;
  UniformLayout layout(context);
  BufferViews views(context, layout);
  for (const sem::Function* function : program.functions) {
    if (is_reachable[function->id().index()]) views.Check(*function);
  }
}

}  // namespace sheen::validator
