#include "src/simplify/facts/transfer.h"

#include <algorithm>
#include <array>

#include "src/simplify/facts/float_transfer.h"
#include "src/simplify/facts/int_transfer.h"

namespace sheen::simplify {
namespace {

template <typename Part>
std::array<Part, kMaxLanewiseOperands> PartsOf(std::span<const Facts> operands,
                                               Part Facts::* part) {
  std::array<Part, kMaxLanewiseOperands> parts;
  for (size_t i = 0; i < operands.size(); ++i) parts[i] = operands[i].*part;
  return parts;
}

// The join of `function` over the constants that `a` can be, or else `function` of all of `a`.
template <typename Function>
Orders UnionOverSet(const Facts& a, Function function) {
  if (a.set.values().size() < 2) return function(a);
  Orders orders = 0;
  for (const sem::Scalar value : a.set.values()) orders |= function(Facts::Of(a.kind, value));
  return orders;
}

Facts Selected(std::span<const Facts> operands) {
  const IntFacts& condition = operands[2].integer;
  if (condition.is_constant()) return operands[static_cast<size_t>(condition.min)];
  return Join(operands[0], operands[1]);
}

Facts ConvertedAcross(sem::ScalarKind kind, const Facts& a) {
  if (a.is_integer()) {
    const auto min = static_cast<double>(a.integer.min);
    return Facts::Of(kind, ToFloat(kind, {min, static_cast<double>(a.integer.max), false}));
  }
  if (kind == sem::ScalarKind::kBool) {
    return Facts::Of(Truth(Op::kNotEqual, PossibleOrders(a.kind, a.real, {0, 0, false})));
  }
  return sem::IsFloat(kind) ? Facts::Of(kind, ToFloat(kind, a.real))
                            : Facts::Of(ToInteger(ToIntType(kind), a.kind, a.real));
}

Facts BackThroughSelect(const Facts& result, std::span<const Facts> operands, size_t position) {
  const auto fits = [&](size_t arm) {
    return operands[2].integer.Allows(static_cast<int64_t>(arm)) &&
           !Meet(result, operands[arm]).is_impossible();
  };
  if (position == 2) return Facts::Between(sem::kBool, fits(0) ? 0 : 1, fits(1) ? 1 : 0);
  return fits(1 - position) ? operands[position] : result;
}

}  // namespace

Facts Transfer(Op op, sem::ScalarKind result, std::span<const Facts> operands) {
  const sem::Type* type = sem::ScalarType(result);
  if (std::ranges::any_of(operands, &Facts::is_impossible)) return Facts::Impossible(type);
  const Facts& a = operands[0];
  if (a.kind == sem::ScalarKind::kNone) return Facts::Any(type);
  if (op == Op::kSelect) return Selected(operands);
  if (IsComparison(op)) return Facts::Of(Truth(op, PossibleOrders(a, operands[1])));
  if (a.is_integer() && !sem::IsFloat(result)) {
    const auto parts = PartsOf(operands, &Facts::integer);
    return Facts::Of(Transfer(op, ToIntType(result), {parts.data(), operands.size()}));
  }
  if (op == Op::kConvert) return ConvertedAcross(result, a);
  if (op == Op::kBitcast) {
    const bool keeps_lanes = a.is_integer() && result == sem::ScalarKind::kF32;
    return keeps_lanes ? Facts::Of(result, FloatWithBits(a.integer)) : Facts::Any(type);
  }
  const auto parts = PartsOf(operands, &Facts::real);
  return Facts::Of(result, Transfer(op, result, {parts.data(), operands.size()}));
}

Facts TransferBack(Op op, const Facts& result, std::span<const Facts> operands, size_t position) {
  if (op == Op::kSelect) return BackThroughSelect(result, operands, position);
  const Facts& a = operands[position];
  if (a.is_integer() && result.is_integer()) {
    const auto parts = PartsOf(operands, &Facts::integer);
    return Facts::Of(TransferBack(op, result.integer, {parts.data(), operands.size()}, position));
  }
  return a.kind == result.kind ? Facts::Of(a.kind, TransferBack(op, a.kind, result.real)) : a;
}

Orders PossibleOrders(const Facts& a, const Facts& b) {
  if (a.is_impossible() || b.is_impossible()) return 0;
  return UnionOverSet(a, [&](const Facts& x) {
    return UnionOverSet(b, [&](const Facts& y) {
      return x.is_integer() ? PossibleOrders(x.integer, y.integer)
                            : PossibleOrders(x.kind, x.real, y.real);
    });
  });
}

Facts Restrict(const Facts& a, Orders orders, const Facts& b) {
  if (a.set.is_known()) {
    Facts result = Facts::Impossible(sem::ScalarType(a.kind));
    for (const sem::Scalar value : a.set.values()) {
      const Facts one = Facts::Of(a.kind, value);
      if ((PossibleOrders(one, b) & orders) != 0) result = Join(result, one);
    }
    return result;
  }
  if (a.is_float()) return Meet(a, Facts::Of(a.kind, Comparing(a.kind, orders, b.real)));
  if ((orders & kOrdered) == kSame) return Meet(a, b);
  return Facts::Of(Restrict(a.integer, orders, b.integer));
}

}  // namespace sheen::simplify
