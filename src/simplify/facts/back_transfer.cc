#include <algorithm>
#include <array>
#include <numeric>

#include "src/simplify/facts/int_transfer.h"

namespace sheen::simplify {
namespace {

IntFacts Combine(Op op, const IntFacts& a, const IntFacts& b) {
  return Transfer(op, a.type, std::array{a, b});
}

// A dividend's magnitude is that of quotient * divisor, plus a remainder below the divisor's.
IntFacts DividendOfQuotient(const IntFacts& quotient, int64_t divisor) {
  const IntType type = quotient.type;
  const int64_t min = std::clamp(quotient.min, type.min() / divisor, type.max() / divisor);
  const int64_t max = std::clamp(quotient.max, type.min() / divisor, type.max() / divisor);
  return IntFacts::Between(type, min * divisor - (min <= 0 ? divisor - 1 : 0),
                           max * divisor + (max >= 0 ? divisor - 1 : 0));
}

IntFacts DividendOfRemainder(const IntFacts& remainder, int64_t divisor) {
  const IntType type = remainder.type;
  const IntFacts sign = IntFacts::Between(type, remainder.min > 0 ? remainder.min : type.min(),
                                          remainder.max < 0 ? remainder.max : type.max());
  return Meet(sign,
              IntFacts::Congruent(type, std::gcd(remainder.modulus, divisor), remainder.remainder));
}

IntFacts BeforeShiftRight(const IntFacts& result, int64_t count) {
  const int64_t scale = int64_t{1} << count;
  return Meet(IntFacts::Between(result.type, result.min * scale, result.max * scale + (scale - 1)),
              IntFacts::WithBits(result.type, result.zeros << count, result.ones << count));
}

// Of the left operand of an operator whose right operand is `constant`.
IntFacts BackPastConstant(Op op, const IntFacts& result, int64_t constant) {
  const IntType type = result.type;
  if (op == Op::kDivide && constant > 0) return DividendOfQuotient(result, constant);
  if (op == Op::kRemainder && constant != 0) return DividendOfRemainder(result, constant);
  if (!IsShift(op)) return IntFacts::Any(type);
  const int64_t count = constant % type.width;
  if (op == Op::kShiftRight) return BeforeShiftRight(result, count);
  return IntFacts::WithBits(type, result.zeros >> count, result.ones >> count);
}

IntFacts BackThroughProduct(const IntFacts& result, const IntFacts& a, const IntFacts& other) {
  if (!other.is_constant() || other.min <= 0 || MayWrap(Op::kMultiply, a, other)) return a;
  return Combine(Op::kDivide, result, other);
}

// `abs` of the least value of a signed type gives that same value.
IntFacts BackThroughAbs(const IntFacts& result) {
  const IntType type = result.type;
  if (!type.is_signed) return result;
  const IntFacts magnitude = Restrict(result, kAtLeast, IntFacts::Exactly(type, 0));
  const IntFacts least = Meet(result, IntFacts::Exactly(type, type.min()));
  return magnitude.is_impossible() ? least : Join(Join(magnitude, Scale(magnitude, -1)), least);
}

IntFacts BackThroughConversion(const IntFacts& result, const IntFacts& a) {
  if (result.type != kBoolType) return Transfer(Op::kConvert, a.type, {&result, 1});
  if (!result.is_constant()) return a;
  return Restrict(a, OrdersWhere(Op::kNotEqual, result.min != 0), IntFacts::Exactly(a.type, 0));
}

IntFacts BackThroughBinary(Op op, const IntFacts& result, const IntFacts& a, const IntFacts& other,
                           bool is_left) {
  switch (op) {
    case Op::kAdd:
      return Combine(Op::kSubtract, result, other);
    case Op::kSubtract:
      return is_left ? Combine(Op::kAdd, result, other) : Combine(Op::kSubtract, other, result);
    case Op::kMultiply:
      return BackThroughProduct(result, a, other);
    case Op::kAnd:
      return IntFacts::WithBits(a.type, result.zeros & other.ones, result.ones);
    case Op::kOr:
      return IntFacts::WithBits(a.type, result.zeros, result.ones & other.zeros);
    case Op::kXor:
      return Combine(Op::kXor, result, other);
    case Op::kMin:
    case Op::kMax:
      if ((PossibleOrders(result, other) & kSame) == 0) return result;
      return Restrict(a, op == Op::kMin ? kAtLeast : kAtMost, result);
    default:
      return is_left && other.is_constant() ? BackPastConstant(op, result, other.min) : a;
  }
}

}  // namespace

IntFacts TransferBack(Op op, const IntFacts& result, IntOperands operands, size_t position) {
  const IntFacts& a = operands[position];
  if (IsComparison(op) || operands.size() > 2) return a;
  if (operands.size() == 2) {
    return BackThroughBinary(Eager(op), result, a, operands[1 - position], position == 0);
  }
  switch (op) {
    case Op::kNegate:
    case Op::kNot:
    case Op::kComplement:
    case Op::kReverseBits:
      return Transfer(op, a.type, {&result, 1});
    case Op::kAbs:
      return BackThroughAbs(result);
    case Op::kConvert:
    case Op::kBitcast:
      return BackThroughConversion(result, a);
    default:
      return a;
  }
}

}  // namespace sheen::simplify
