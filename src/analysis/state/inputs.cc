#include "src/analysis/state/inputs.h"

#include <algorithm>
#include <array>
#include <vector>

namespace sheen::analysis {
namespace {

using simplify::Facts;

constexpr int64_t kAnyCount = int64_t{1} << 32;

Facts Below(int64_t count) { return Facts::Between(sem::kU32, 0, count - 1); }

ValueId BuiltinInput(State& state, const sem::Function& function, const sem::Type* type,
                     const sem::IoAttributes& io) {
  using enum sem::BuiltinValue;
  simplify::Simplifier& simplifier = state.simplifier;
  std::array<Facts, 3> lanes;
  int64_t invocations = 1;
  for (size_t i = 0; i < lanes.size(); ++i) {
    const int64_t count = function.attributes->workgroup_size[i]
                              ? *function.attributes->workgroup_size[i]
                              : kAnyCount;
    lanes[i] = Below(count);
    invocations = count > kAnyCount / invocations ? kAnyCount : invocations * count;
  }
  if (io.builtin == kLocalInvocationId) return simplifier.OpaqueVector(type, lanes);
  if (io.builtin == kLocalInvocationIndex || io.builtin == kSubgroupId) {
    return simplifier.Opaque(type, Below(invocations));
  }
  if (io.builtin == kNumSubgroups) {
    return simplifier.Opaque(type, Facts::Between(type, 1, invocations));
  }
  const bool is_webgpu = state.trust == Trust::kSpecification;
  if (io.builtin == kSubgroupInvocationId) {
    const std::optional<uint32_t> size = function.attributes->subgroup_size;
    return simplifier.Opaque(type, Below(is_webgpu && size ? *size : sem::kGreatestSubgroupSize));
  }
  if (io.builtin == kSubgroupSize) {
    const int64_t least = is_webgpu ? sem::kLeastSubgroupSize : 1;
    return simplifier.Opaque(type, Meet(Facts::Between(type, least, sem::kGreatestSubgroupSize),
                                        Facts::Congruent(type, least, 0)));
  }
  return simplifier.Opaque(type);
}

}  // namespace

ValueId InputValue(State& state, const sem::Function& function, const sem::Variable& parameter) {
  simplify::Simplifier& simplifier = state.simplifier;
  const sem::Type* type = parameter.type;
  if (parameter.attributes->io.builtin) {
    return BuiltinInput(state, function, type, parameter.attributes->io);
  }
  if (function.stage != sem::ShaderStage::kCompute || !type->is_struct()) {
    return simplifier.Opaque(WithoutPointer(type));
  }
  std::vector<ValueId> members;
  for (const sem::Member& member : type->structure->members) {
    members.push_back(BuiltinInput(state, function, member.type, member.io));
  }
  return simplifier.Construct(type, members).value;
}

}  // namespace sheen::analysis
