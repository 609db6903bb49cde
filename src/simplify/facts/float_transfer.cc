#include "src/simplify/facts/float_transfer.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "src/sem/rounding.h"

namespace sheen::simplify {
namespace {

using sem::ScalarKind;

constexpr double kInfinite = FloatFacts::kInfinity;

// The greatest value of the kind that is at most `value`.
double RoundDown(ScalarKind kind, double value) {
  if (sem::RoundTo(kind, value) == value) return value;
  const double magnitude = std::max(std::abs(value), LeastNormal(kind));
  const double unit = std::ldexp(Epsilon(kind), std::ilogb(magnitude));
  const double rounded = std::floor(value / unit) * unit;
  return rounded < -sem::MaxFloat(kind) ? -kInfinite : std::min(rounded, sem::MaxFloat(kind));
}
double RoundUp(ScalarKind kind, double value) { return -RoundDown(kind, -value); }

FloatFacts Negated(const FloatFacts& a) { return {-a.max, -a.min, a.may_be_nan}; }

// These values, and zero if a subnormal among them may be flushed to it.
FloatFacts Flushed(ScalarKind kind, FloatFacts a) {
  if (a.min > 0 && a.min < LeastNormal(kind)) a.min = 0;
  if (a.max < 0 && a.max > -LeastNormal(kind)) a.max = 0;
  return a;
}

// The values that may look like these once subnormals are flushed to zero.
FloatFacts Unflushed(ScalarKind kind, FloatFacts a) {
  if (std::abs(a.min) < LeastNormal(kind)) a.min = -LeastNormal(kind);
  if (std::abs(a.max) < LeastNormal(kind)) a.max = LeastNormal(kind);
  return a;
}

// At most the real sum, which a double may not hold.
double SumDown(double a, double b) {
  const double sum = a + b;
  return sum - a == b && sum - b == a ? sum : std::nextafter(sum, -kInfinite);
}

FloatFacts FloatSum(ScalarKind kind, const FloatFacts& a, const FloatFacts& b) {
  if (!a.is_finite() || !b.is_finite()) return {};
  return ToFloat(kind, {SumDown(a.min, b.min), -SumDown(-a.max, -b.max), false});
}

FloatFacts FloatProduct(ScalarKind kind, const FloatFacts& a, const FloatFacts& b) {
  if (!a.is_finite() || !b.is_finite()) return {};
  const auto [min, max] = std::minmax({a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max});
  return ToFloat(kind, {min, max, false});
}

FloatFacts FloatMagnitude(const FloatFacts& a) {
  return {std::max({a.min, -a.max, 0.0}), std::max(-a.min, a.max), a.may_be_nan};
}

FloatFacts FloatQuotient(ScalarKind kind, const FloatFacts& a, const FloatFacts& b) {
  const FloatFacts divisor = FloatMagnitude(b);
  // The accuracy of division is specified for these divisors only.
  if (divisor.min < LeastNormal(kind) || divisor.max > 1 / LeastNormal(kind)) return {};
  if (!a.is_finite() || !b.is_finite()) return {};
  const auto [min, max] = std::minmax({a.min / b.min, a.min / b.max, a.max / b.min, a.max / b.max});
  // The specification allows the same error for a power of two, but no device has any.
  int exponent = 0;
  const bool only_scales = b.min == b.max && std::frexp(divisor.min, &exponent) == 0.5;
  return Inexact(kind, min, max, only_scales ? 0 : 2.5);
}

// If one operand is NaN, the result may be either operand.
FloatFacts Least(const FloatFacts& a, const FloatFacts& b) {
  FloatFacts result = {std::min(a.min, b.min), std::min(a.max, b.max), false};
  if (a.may_be_nan) result = Join(result, {b.min, b.max, true});
  if (b.may_be_nan) result = Join(result, {a.min, a.max, true});
  return result;
}

FloatFacts Greatest(const FloatFacts& a, const FloatFacts& b) {
  return Negated(Least(Negated(a), Negated(b)));
}

// With its limits the wrong way round, clamp may give the median.
FloatFacts Clamped(const FloatFacts& a, const FloatFacts& low, const FloatFacts& high) {
  const FloatFacts result = Least(Greatest(a, low), high);
  return low.max <= high.min ? result : Join(result, Least(Greatest(a, high), low));
}

FloatFacts Monotonic(const FloatFacts& a, double (*function)(double)) {
  return {function(a.min), function(a.max), a.may_be_nan};
}

double SignOf(double value) { return (value > 0) - (value < 0); }

FloatFacts TransferUnary(Op op, ScalarKind kind, const FloatFacts& a) {
  switch (op) {
    case Op::kNegate:
      return Negated(a);
    case Op::kAbs:
      return FloatMagnitude(a);
    case Op::kSaturate:
      return Clamped(a, {0, 0, false}, {1, 1, false});
    case Op::kSign:
      return a.may_be_nan ? FloatFacts() : Monotonic(a, SignOf);
    case Op::kFloor:
      return Monotonic(a, [](double x) { return std::floor(x); });
    case Op::kCeil:
      return Monotonic(a, [](double x) { return std::ceil(x); });
    case Op::kRound:
      return Monotonic(a, [](double x) { return std::nearbyint(x); });
    case Op::kTrunc:
      return Monotonic(a, [](double x) { return std::trunc(x); });
    case Op::kFract:
      return {0, 1, !a.is_finite()};
    case Op::kSqrt:
      if (!a.is_finite() || a.min < 0) return {};
      return Inexact(kind, std::sqrt(a.min), std::sqrt(a.max), 5);
    case Op::kSinOrCos: {
      const double bound = 1 + (kind == ScalarKind::kF16 ? 0x1p-7 : 0x1p-11);
      return {-bound, bound, !a.is_finite()};
    }
    default:
      return {};
  }
}

}  // namespace

double LeastNormal(ScalarKind kind) { return kind == ScalarKind::kF16 ? 0x1p-14 : 0x1p-126; }
double Epsilon(ScalarKind kind) { return kind == ScalarKind::kF16 ? 0x1p-10 : 0x1p-23; }

FloatFacts Inexact(ScalarKind kind, double min, double max, double ulps) {
  const auto error = [&](double bound) {
    return bound == 0 ? 0 : std::max(std::abs(bound), LeastNormal(kind)) * Epsilon(kind) * ulps;
  };
  return ToFloat(kind, {min - error(min), max + error(max), false});
}

FloatFacts Transfer(Op op, ScalarKind kind, std::span<const FloatFacts> operands) {
  const auto at = [&](size_t position) { return Flushed(kind, operands[position]); };
  switch (op) {
    case Op::kAdd:
      return FloatSum(kind, at(0), at(1));
    case Op::kSubtract:
      return FloatSum(kind, at(0), Negated(at(1)));
    case Op::kMultiply:
      return FloatProduct(kind, at(0), at(1));
    case Op::kDivide:
      return FloatQuotient(kind, at(0), at(1));
    case Op::kFma:
      return FloatSum(kind, FloatProduct(kind, at(0), at(1)), at(2));
    case Op::kMin:
      return Least(at(0), at(1));
    case Op::kMax:
      return Greatest(at(0), at(1));
    case Op::kClamp:
      return Clamped(at(0), at(1), at(2));
    case Op::kStep: {
      const Orders orders = PossibleOrders(kind, operands[0], operands[1]);
      return {Within(orders, kAtMost) ? 1.0 : 0.0, orders == kAbove ? 0.0 : 1.0, false};
    }
    default:
      return TransferUnary(op, kind, at(0));
  }
}

FloatFacts TransferBack(Op op, ScalarKind kind, const FloatFacts& result) {
  const FloatFacts seen = Unflushed(kind, result);
  if (op == Op::kNegate) return Negated(seen);
  return op == Op::kAbs ? FloatFacts{-seen.max, seen.max, seen.may_be_nan} : FloatFacts();
}

FloatFacts ToFloat(ScalarKind kind, const FloatFacts& a) {
  return Flushed(kind, {RoundDown(kind, a.min), RoundUp(kind, a.max), a.may_be_nan});
}

// Floats of one sign are in the same order as their bits.
FloatFacts FloatWithBits(const IntFacts& bits) {
  const float first = std::bit_cast<float>(bits.type.Bits(bits.min));
  const float last = std::bit_cast<float>(bits.type.Bits(bits.max));
  if (std::signbit(first) != std::signbit(last) || !std::isfinite(first) || !std::isfinite(last)) {
    return {};
  }
  return Flushed(ScalarKind::kF32, {std::min(first, last), std::max(first, last), false});
}

// Out of range, the result is the type's limit, or the nearest float within it.
IntFacts ToInteger(IntType type, ScalarKind kind, const FloatFacts& a) {
  if (a.may_be_nan) return IntFacts::Any(type);
  const auto least = static_cast<double>(type.min());
  const auto greatest = static_cast<double>(type.max());
  return IntFacts::Between(
      type, static_cast<int64_t>(std::clamp(a.min, least, RoundDown(kind, greatest))),
      static_cast<int64_t>(std::clamp(a.max, RoundUp(kind, least), greatest)));
}

Orders PossibleOrders(ScalarKind kind, const FloatFacts& a, const FloatFacts& b) {
  const FloatFacts x = Flushed(kind, a);
  const FloatFacts y = Flushed(kind, b);
  return (x.min < y.max ? kBelow : 0) | (x.max > y.min ? kAbove : 0) |
         (x.min <= y.max && y.min <= x.max ? kSame : 0) |
         (a.may_be_nan || b.may_be_nan ? kUnordered : 0);
}

FloatFacts Comparing(ScalarKind kind, Orders orders, const FloatFacts& b) {
  const bool may_be_nan = (orders & kUnordered) != 0;
  if (may_be_nan && b.may_be_nan) return {};
  const FloatFacts other = Flushed(kind, b);
  const auto before = [&](double bound) {
    return RoundDown(kind, std::nextafter(bound, -kInfinite));
  };
  FloatFacts result = FloatFacts::Impossible();
  if ((orders & kSame) != 0) result = Unflushed(kind, other);
  if ((orders & kBelow) != 0) result = Join(result, {-kInfinite, before(other.max), false});
  if ((orders & kAbove) != 0) result = Join(result, {-before(-other.min), kInfinite, false});
  // What was flushed to zero before the comparison can be on either side of it.
  if (result.max == 0 && other.max > 0) result.max = LeastNormal(kind);
  if (result.min == 0 && other.min < 0) result.min = -LeastNormal(kind);
  result.may_be_nan = may_be_nan;
  return result;
}

FloatFacts Join(const FloatFacts& a, const FloatFacts& b) {
  return {std::min(a.min, b.min), std::max(a.max, b.max), a.may_be_nan || b.may_be_nan};
}

// A value that can only be NaN keeps a range, so that no transfer function meets an empty one.
FloatFacts Meet(const FloatFacts& a, const FloatFacts& b) {
  const FloatFacts both = {std::max(a.min, b.min), std::min(a.max, b.max),
                           a.may_be_nan && b.may_be_nan};
  if (both.min <= both.max) return both;
  return both.may_be_nan ? a : FloatFacts::Impossible();
}

}  // namespace sheen::simplify
