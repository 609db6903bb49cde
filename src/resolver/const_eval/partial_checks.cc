// The rules that hold when only some of a call's arguments are known.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string_view>

#include "src/base/format.h"
#include "src/resolver/const_eval/evaluation.h"
#include "src/sem/constant_text.h"
#include "src/sem/rounding.h"

namespace sheen::resolver {
namespace {

// Whether `value` is known, and some lane's index meets `test`.
template <typename Test>
bool AnyLane(Constant value, Test test) {
  for (uint32_t i = 0; value && i < value.type()->lane_count(); ++i) {
    if (test(i)) return true;
  }
  return false;
}

bool AnyOutside(Constant value, int64_t low, int64_t high) {
  return AnyLane(value, [&](uint32_t i) {
    return value.lane(i).as_int() < low || value.lane(i).as_int() > high;
  });
}

// Always false.
bool Reject(ConstEval& eval, ConstEval::Parameters parameters, ConstEval::Args args,
            std::string_view reason) {
  // The first parameter has the result's type, unless it is a scalar beside a vector.
  const sem::Type* result =
      parameters[0]->is_scalar() && parameters[1]->is_vector() ? parameters[1] : parameters[0];
  return static_cast<bool>(Evaluation(eval, result, args).Fail(reason));
}

}  // namespace

bool ConstEval::CheckDivisor(Parameters parameters, Args args) {
  const bool is_zero = sem::IsInteger(parameters[1]->scalar) &&
                       AnyLane(args[1], [&](uint32_t i) { return args[1].lane(i).as_int() == 0; });
  return !is_zero || Reject(*this, parameters, args, Evaluation::kZeroDivisor);
}

bool ConstEval::CheckShift(Parameters parameters, Args args) {
  return parameters[0]->is_abstract() || !AnyOutside(args[1], 0, 31) ||
         Reject(*this, parameters, args, "a shift must be by less than 32");
}

bool ConstEval::CheckClamp(Parameters parameters, Args args) {
  const auto is_reversed = [&](uint32_t i) {
    const Scalar low = args[1].lane(i);
    const Scalar high = args[2].lane(i);
    return sem::IsFloat(parameters[0]->scalar) ? low.as_float() > high.as_float()
                                               : low.as_int() > high.as_int();
  };
  return !args[2] || !AnyLane(args[1], is_reversed) ||
         Reject(*this, parameters, args, "'low' is above 'high'");
}

bool ConstEval::CheckSmoothstep(Parameters parameters, Args args) {
  const auto is_equal = [&](uint32_t i) {
    return args[0].lane(i).as_float() == args[1].lane(i).as_float();
  };
  return !args[1] || !AnyLane(args[0], is_equal) ||
         Reject(*this, parameters, args, "the two edges are equal");
}

bool ConstEval::CheckLdexp(Parameters parameters, Args args) {
  const int highest = std::ilogb(sem::MaxFloat(parameters[0]->scalar)) + 1;
  return !AnyOutside(args[1], std::numeric_limits<int64_t>::min(), highest) ||
         Reject(*this, parameters, args, Format("the exponent is above $0", highest));
}

bool ConstEval::CheckBitRange(Parameters parameters, Args args) {
  const Constant offset = args.last(2)[0];
  const Constant count = args.back();
  return !offset || !count || offset.scalar().as_int() + count.scalar().as_int() <= 32 ||
         Reject(*this, parameters, args, "'offset' and 'count' add up to more than 32");
}

bool ConstEval::CheckOffset(Parameters parameters, Args args) {
  const sem::Type* last = parameters.back();
  const bool has_offset = last->is_vector() && last->scalar == ScalarKind::kI32;
  return !has_offset || CheckRange("each component of a texture offset", args.back(), -8, 7);
}

bool ConstEval::CheckGather(Parameters parameters, Args args) {
  const bool has_component = parameters[0]->is_scalar();
  return (!has_component || CheckRange("the component to gather", args[0], 0, 3)) &&
         CheckOffset(parameters, args);
}

bool ConstEval::CheckSubgroupLane(Parameters, Args args) {
  return CheckRange("a subgroup's invocation id, delta or mask", args[1], 0,
                    sem::kGreatestSubgroupSize - 1);
}

bool ConstEval::CheckQuadLane(Parameters, Args args) {
  return CheckRange("a quad's invocation id", args[1], 0, 3);
}

bool ConstEval::CheckRange(std::string_view what, Constant value, int64_t low, int64_t high) {
  if (!AnyOutside(value, low, high)) return true;
  Fail(Format("$0 must be from $1 to $2, but this is $3", what, low, high, value));
  return false;
}

}  // namespace sheen::resolver
