// Building values from their parts, and taking them apart.
#include <array>
#include <cstdint>

#include "src/base/format.h"
#include "src/resolver/const_eval/evaluation.h"

namespace sheen::resolver {

Constant ConstEval::Construct(const Type* type, Args args) {
  return Construct(type, args.size(), [&](size_t i) { return args[i]; });
}

Constant ConstEval::JoinLanes(const Type* type, Args args) {
  std::array<Scalar, 16> lanes;
  uint32_t count = 0;
  for (const Constant part : args) {
    for (uint32_t i = 0; i < part.type()->lane_count(); ++i) lanes[count++] = part.lane(i);
  }
  while (count < type->lane_count()) lanes[count++] = args[0].scalar();
  return Constant::FromLanes(arena_, type, {lanes.data(), count});
}

bool ConstEval::CheckIndex(const Type* type, Constant index) {
  const int64_t position = index.scalar().as_int();
  const bool has_count = type->count != 0;
  if (position >= 0 && (position < type->count || !has_count)) return true;
  Fail(has_count
           ? Format("the index $0 is outside '$1', whose indices are 0 to $2", position, type,
                    type->count - 1)
           : Format("the index $0 is outside '$1', whose indices start at 0", position, type));
  return false;
}

Constant ConstEval::Index(Constant base, Constant index) {
  if (!CheckIndex(base.type(), index)) return {};
  return base.element(static_cast<uint32_t>(index.scalar().as_int()));
}

Constant ConstEval::Member(Constant base, uint32_t member) { return base.element(member); }

Constant ConstEval::Swizzle(Constant base, sem::Swizzle swizzle) {
  std::array<Scalar, 4> lanes;
  for (uint32_t i = 0; i < swizzle.count; ++i) lanes[i] = base.lane(swizzle.components[i]);
  return Constant::FromLanes(arena_, sem::VectorType(base.type()->scalar, swizzle.count),
                             {lanes.data(), swizzle.count});
}

}  // namespace sheen::resolver
