#include "src/simplify/facts/int_transfer.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <optional>

#include "src/simplify/facts/modular.h"

namespace sheen::simplify {
namespace {

// Facts about a mathematical result, before it wraps.
struct Unwrapped {
  int64_t min;
  int64_t max;
  int64_t modulus = 1;
  int64_t remainder = 0;
};

Unwrapped Unwrap(const IntFacts& a) { return {a.min, a.max, a.modulus, a.remainder}; }
Unwrapped Opposite(const Unwrapped& a) { return {-a.max, -a.min, a.modulus, -a.remainder}; }
int64_t Magnitude(const Unwrapped& a) { return std::max(-a.min, a.max); }

IntFacts Wrap(IntType type, const Unwrapped& a, uint32_t zeros = 0, uint32_t ones = 0) {
  const int64_t shift = type.Wrap(a.min) - a.min;
  if (a.min == a.max) return IntFacts::Exactly(type, a.min + shift);
  if (a.max + shift <= type.max()) {
    return Sharpen({type, a.min + shift, a.max + shift, a.modulus,
                    FloorMod(a.remainder + shift, a.modulus), zeros, ones});
  }
  // Not all the values wrap equally often, so only a modulus that divides 2^width still holds.
  const int64_t modulus = std::min(a.modulus & -a.modulus, type.size());
  return Sharpen(
      {type, type.min(), type.max(), modulus, FloorMod(a.remainder, modulus), zeros, ones});
}

Unwrapped Sum(const Unwrapped& a, const Unwrapped& b) {
  return {a.min + b.min, a.max + b.max, std::gcd(a.modulus, b.modulus), a.remainder + b.remainder};
}

// Empty if it is too large to work out.
std::optional<Unwrapped> Product(const Unwrapped& a, const Unwrapped& b) {
  if (static_cast<double>(Magnitude(a)) * static_cast<double>(Magnitude(b)) > 0x1p59) {
    return std::nullopt;
  }
  const auto [min, max] = std::minmax({a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max});
  const int64_t modulus =
      std::gcd(a.modulus * std::gcd(b.modulus, b.remainder), b.modulus * a.remainder);
  return Unwrapped{min, max, modulus, a.remainder * b.remainder};
}

IntFacts WrapProduct(IntType type, const Unwrapped& a, const Unwrapped& b) {
  if (const auto product = Product(a, b)) return Wrap(type, *product);
  const auto times = [&](int64_t x, int64_t y) { return type.Bits(x) * type.Bits(y); };
  const int64_t varying = times(a.modulus, b.modulus) | times(a.modulus, b.remainder) |
                          times(b.modulus, a.remainder) | type.size();
  return IntFacts::Congruent(type, varying & -varying, times(a.remainder, b.remainder));
}

// `a - b` is `a + ~b + 1`. A bit of the sum is known if both its operands and its carry are.
IntFacts AddOrSubtract(const IntFacts& a, const IntFacts& b, bool subtract) {
  const uint32_t b_zeros = subtract ? b.ones : b.zeros;
  const uint32_t b_ones = subtract ? b.zeros : b.ones;
  const uint32_t largest = ~a.zeros + ~b_zeros + subtract;
  const uint32_t smallest = a.ones + b_ones + subtract;
  const uint32_t carries = ~(largest ^ a.zeros ^ b_zeros) | (smallest ^ a.ones ^ b_ones);
  const uint32_t known = (a.zeros | a.ones) & (b_zeros | b_ones) & carries;
  return Wrap(a.type, Sum(Unwrap(a), subtract ? Opposite(Unwrap(b)) : Unwrap(b)), ~smallest & known,
              smallest & known);
}

// The divisors are in [low, high], which excludes zero.
IntFacts DivideByRange(const IntFacts& a, int64_t low, int64_t high) {
  if (low > high) return IntFacts::Impossible(a.type);
  const auto [min, max] = std::minmax({a.min / low, a.min / high, a.max / low, a.max / high});
  Unwrapped quotient = {min, max};
  if (low == high && a.modulus % low == 0 && (a.min >= 0 || a.remainder % low == 0)) {
    quotient.modulus = std::abs(a.modulus / low);
    quotient.remainder = a.remainder / low;
  }
  return Wrap(a.type, quotient);
}

IntFacts Quotient(const IntFacts& a, const IntFacts& b) {
  const IntFacts quotient = Join(DivideByRange(a, b.min, std::min<int64_t>(b.max, -1)),
                                 DivideByRange(a, std::max<int64_t>(b.min, 1), b.max));
  return b.Allows(0) ? Join(quotient, a) : quotient;
}

IntFacts RemainderOf(const IntFacts& a, const IntFacts& b) {
  const IntFacts zero = IntFacts::Exactly(a.type, 0);
  if (b == zero) return zero;
  if (b.is_constant() && a.min / b.min == a.max / b.min) {
    const int64_t whole = a.min / b.min * b.min;
    return Wrap(a.type, Sum(Unwrap(a), {-whole, -whole, 0, -whole}));
  }
  if (Magnitude(Unwrap(a)) < std::max(b.min, -b.max)) return a;
  const int64_t limit = Magnitude(Unwrap(b)) - 1;
  const int64_t modulus = std::gcd(a.modulus, std::gcd(b.modulus, b.remainder));
  const IntFacts remainder =
      Sharpen({a.type, std::clamp<int64_t>(a.min, -limit, 0), std::clamp<int64_t>(a.max, 0, limit),
               modulus, FloorMod(a.remainder, modulus)});
  return b.Allows(0) ? Join(remainder, zero) : remainder;
}

// The facts of `min` if the order given is kAtMost, and of `max` if it is kAtLeast.
IntFacts Extreme(const IntFacts& a, Orders orders, const IntFacts& b) {
  return Join(Restrict(a, orders, b), Restrict(b, orders, a));
}

IntFacts Absolute(const IntFacts& a) {
  const IntFacts zero = IntFacts::Exactly(a.type, 0);
  const IntFacts negative = Restrict(a, kBelow, zero);
  return negative.is_impossible() ? a : Join(Restrict(a, kAtLeast, zero), Scale(negative, -1));
}

IntFacts Converted(const IntFacts& a, IntType type) {
  if (type == kBoolType) {
    return Truth(Op::kNotEqual, PossibleOrders(a, IntFacts::Exactly(a.type, 0)));
  }
  return Wrap(type, Unwrap(a), a.zeros, a.ones);
}

}  // namespace

IntFacts Scale(const IntFacts& a, int64_t factor) {
  return WrapProduct(a.type, Unwrap(a), {factor, factor, 0, factor});
}

bool MayWrap(Op op, const IntFacts& a, const IntFacts& b) {
  const Unwrapped right = op == Op::kSubtract ? Opposite(Unwrap(b)) : Unwrap(b);
  const auto exact = op == Op::kMultiply ? Product(Unwrap(a), right) : Sum(Unwrap(a), right);
  return !exact || exact->min < a.type.min() || exact->max > a.type.max();
}

IntFacts Transfer(Op op, IntType result, IntOperands operands) {
  const IntFacts& a = operands[0];
  if (IsComparison(op)) return Truth(op, PossibleOrders(a, operands[1]));
  switch (op) {
    case Op::kNegate:
      return Scale(a, -1);
    case Op::kNot:
    case Op::kComplement:
      return AddOrSubtract(IntFacts::Exactly(result, result.Wrap(-1)), a, true);
    case Op::kAdd:
    case Op::kSubtract:
      if (a.is_any() || operands[1].is_any()) return IntFacts::Any(result);
      return AddOrSubtract(a, operands[1], op == Op::kSubtract);
    case Op::kMultiply:
      return WrapProduct(result, Unwrap(a), Unwrap(operands[1]));
    case Op::kDivide:
      return Quotient(a, operands[1]);
    case Op::kRemainder:
      return RemainderOf(a, operands[1]);
    case Op::kAbs:
      return Absolute(a);
    case Op::kSign:
      return IntFacts::Between(result, std::clamp<int64_t>(a.min, -1, 1),
                               std::clamp<int64_t>(a.max, -1, 1));
    case Op::kMin:
      return Extreme(a, kAtMost, operands[1]);
    case Op::kMax:
      return Extreme(a, kAtLeast, operands[1]);
    case Op::kClamp: {
      const IntFacts raised = Extreme(a, kAtLeast, operands[1]);
      return raised.is_impossible() ? raised : Extreme(raised, kAtMost, operands[2]);
    }
    case Op::kConvert:
    case Op::kBitcast:
      return Converted(a, result);
    default:
      return TransferBits(op, result, operands);
  }
}

}  // namespace sheen::simplify
