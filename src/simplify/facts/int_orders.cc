#include "src/simplify/facts/int_transfer.h"

namespace sheen::simplify {
namespace {

// Two values that cannot be equal although their ranges overlap.
bool AreDisjoint(const IntFacts& a, const IntFacts& b) { return Meet(a, b).is_impossible(); }

IntFacts Without(const IntFacts& a, int64_t value) {
  if (value == a.min) return Meet(a, IntFacts::Between(a.type, value + 1, a.max));
  return value == a.max ? Meet(a, IntFacts::Between(a.type, a.min, value - 1)) : a;
}

}  // namespace

Orders PossibleOrders(const IntFacts& a, const IntFacts& b) {
  if (a.max < b.min) return kBelow;
  if (a.min > b.max) return kAbove;
  return (a.min < b.max ? kBelow : 0) | (a.max > b.min ? kAbove : 0) |
         (AreDisjoint(a, b) ? 0 : kSame);
}

Orders OrdersToOperand(Op op, IntOperands operands, size_t position) {
  const IntFacts& a = operands[position];
  if (op == Op::kClamp) return position == 2 ? kAtMost : kOrdered;
  if (operands.size() != 2) return kOrdered;
  const IntFacts& other = operands[1 - position];
  const bool is_left = position == 0;
  switch (op) {
    case Op::kMin:
      return kAtMost;
    case Op::kMax:
      return kAtLeast;
    case Op::kAdd:
    case Op::kSubtract: {
      if (op == Op::kSubtract && !is_left) return kOrdered;
      const Orders sign = PossibleOrders(other, IntFacts::Exactly(a.type, 0));
      if (MayWrap(op, a, other)) return kBelow | kAbove | (sign & kSame);
      return op == Op::kAdd ? sign : Reversed(sign);
    }
    case Op::kAnd:
      return a.min >= 0 ? kAtMost : kOrdered;
    case Op::kOr:
      return other.min >= 0 ? kAtLeast : kOrdered;
    case Op::kDivide:
    case Op::kShiftRight:
      return is_left && a.min >= 0 ? kAtMost : kOrdered;
    case Op::kRemainder:
      if (a.min < 0) return kOrdered;
      return is_left || a.min == 0 ? kAtMost : kBelow;
    default:
      return kOrdered;
  }
}

IntFacts Restrict(const IntFacts& a, Orders orders, const IntFacts& b) {
  const IntType type = a.type;
  const int64_t gap = (orders & kSame) != 0 ? 0 : 1;
  switch (orders & kOrdered) {
    case 0:
      return IntFacts::Impossible(type);
    case kSame:
      return Meet(a, b);
    case kBelow:
    case kAtMost:
      return a.max <= b.max - gap ? a : Meet(a, IntFacts::Between(type, a.min, b.max - gap));
    case kAbove:
    case kAtLeast:
      return a.min >= b.min + gap ? a : Meet(a, IntFacts::Between(type, b.min + gap, a.max));
    case kBelow | kAbove:
      return b.is_constant() ? Without(a, b.min) : a;
    default:
      return a;
  }
}

IntFacts Truth(Op comparison, Orders orders) {
  const bool may_hold = (orders & OrdersWhere(comparison, true)) != 0;
  const bool may_fail = (orders & OrdersWhere(comparison, false)) != 0;
  if (may_hold != may_fail) return IntFacts::Exactly(kBoolType, may_hold);
  return may_hold ? IntFacts::Any(kBoolType) : IntFacts::Impossible(kBoolType);
}

}  // namespace sheen::simplify
