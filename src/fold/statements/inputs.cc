#include "src/fold/statements/inputs.h"

#include <algorithm>
#include <array>
#include <vector>

namespace sheen::fold {
namespace {

using simplify::Facts;
using simplify::ValueId;

constexpr int64_t kAnyCount = int64_t{1} << 32;

Facts Below(int64_t count) { return Facts::Between(sem::kU32, 0, count - 1); }

ValueId BuiltinInput(simplify::Simplifier& simplifier, const sem::Function& function,
                     const sem::Type* type, const sem::IoAttributes& io) {
  using enum sem::BuiltinValue;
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
  if (io.builtin == kLocalInvocationIndex) return simplifier.Opaque(type, Below(invocations));
  if (io.builtin == kSubgroupInvocationId) {
    return simplifier.Opaque(
        type, Below(function.attributes->subgroup_size.value_or(sem::kGreatestSubgroupSize)));
  }
  if (io.builtin == kSubgroupSize) {
    return simplifier.Opaque(
        type, Meet(Facts::Between(type, sem::kLeastSubgroupSize, sem::kGreatestSubgroupSize),
                   Facts::Congruent(type, sem::kLeastSubgroupSize, 0)));
  }
  return simplifier.Opaque(type);
}

}  // namespace

ValueId InputValue(simplify::Simplifier& simplifier, const sem::Function& function,
                   const sem::Variable& parameter) {
  const sem::Type* type = parameter.type;
  if (parameter.attributes->io.builtin) {
    return BuiltinInput(simplifier, function, type, parameter.attributes->io);
  }
  if (function.stage != sem::ShaderStage::kCompute || !type->is_struct()) {
    return simplifier.Opaque(WithoutPointer(type));
  }
  std::vector<ValueId> members;
  for (const sem::Member& member : type->structure->members) {
    members.push_back(BuiltinInput(simplifier, function, member.type, member.io));
  }
  return simplifier.Construct(type, members).value;
}

}  // namespace sheen::fold
