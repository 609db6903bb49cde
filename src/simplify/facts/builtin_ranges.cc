#include "src/simplify/facts/builtin_ranges.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "src/numerics/elementary.h"
#include "src/simplify/facts/float_transfer.h"

namespace sheen::simplify {
namespace {

using intrinsics::Builtin;

// Bounds are worked out in doubles, whose own error is far below any that is allowed for.
constexpr sem::ScalarKind kDouble = sem::ScalarKind::kAbstractFloat;
constexpr FloatFacts kNotNegativeOrNaN = {0, FloatFacts::kInfinity, true};

// Where the specification says that a builtin inherits its accuracy from a formula, its range here
// is that of the formula. Nothing is known of a result outside a builtin's domain.
class FloatBuiltins {
 public:
  explicit FloatBuiltins(sem::ScalarKind kind)
      : kind_(kind), is_half_(kind == sem::ScalarKind::kF16) {}

  FloatFacts Of(Builtin builtin, uint32_t width, const std::array<FloatFacts, 3>& arguments) const {
    const auto& [a, b, c] = arguments;
    constexpr double kPi = std::numbers::pi;
    switch (builtin) {
      case Builtin::kExp:
        return Exponential(a, numerics::Exp);
      case Builtin::kExp2:
        return Exponential(a, numerics::Exp2);
      case Builtin::kLog:
        return Logarithm(a, numerics::Log);
      case Builtin::kLog2:
        return Logarithm(a, numerics::Log2);
      case Builtin::kPow:
        return Power(a, b);
      case Builtin::kInverseSqrt:
        if (!IsPositive(a)) return {};
        return Inexact(kind_, 1 / std::sqrt(a.max), 1 / std::sqrt(a.min), 2);
      case Builtin::kSinh:
        return HalfSumOfExponentials(Op::kSubtract, a);
      case Builtin::kCosh:
        return Cosh(Apply(Op::kAbs, a));
      case Builtin::kTanh:
        return Tanh(a);
      case Builtin::kAtan:
        if (!a.is_finite()) return {-Angle(kPi / 2), Angle(kPi / 2), true};
        return Inexact(kind_, numerics::Atan(kDouble, a.min), numerics::Atan(kDouble, a.max),
                       AngleError());
      case Builtin::kAtan2:
        return {-Angle(kPi), Angle(kPi), !a.is_finite() || !IsPositive(Apply(Op::kAbs, b))};
      case Builtin::kAsin:
        return IsWithinOne(a) ? FloatFacts{-Angle(kPi / 2), Angle(kPi / 2), false} : FloatFacts();
      case Builtin::kAcos:
        return IsWithinOne(a) ? Widened(0, Angle(kPi), is_half_ ? 3.91e-3 : 6.77e-5) : FloatFacts();
      case Builtin::kDegrees:
        return Apply(Op::kMultiply, a, Near(180 / kPi));
      case Builtin::kRadians:
        return Apply(Op::kMultiply, a, Near(kPi / 180));
      case Builtin::kMix:
        return Mix(a, b, c);
      case Builtin::kSmoothstep:
        return Smoothstep(a, b, c);
      case Builtin::kLength:
        return Length(a, width);
      case Builtin::kDistance:
        return Length(Apply(Op::kSubtract, a, b), width);
      default:  // quantizeToF16
        const FloatFacts half = ToFloat(sem::ScalarKind::kF16, a);
        return half.is_finite() ? half : FloatFacts();
    }
  }

 private:
  using Function = double(sem::ScalarKind, double);

  template <typename... Operands>
  FloatFacts Apply(Op op, const Operands&... operands) const {
    return Transfer(op, kind_, std::array<FloatFacts, sizeof...(operands)>{operands...});
  }
  FloatFacts Near(double value) const { return ToFloat(kind_, {value, value, false}); }
  FloatFacts Widened(double min, double max, double error) const {
    return ToFloat(kind_, {min - error, max + error, false});
  }
  bool IsPositive(const FloatFacts& a) const {
    return a.is_finite() && a.min >= LeastNormal(kind_);
  }
  // `x >= 0.0` leaves the negative numbers that a comparison may flush to zero.
  bool MayBeNegative(const FloatFacts& a) const { return a.min < -LeastNormal(kind_); }
  static bool IsWithinOne(const FloatFacts& a) {
    return !a.may_be_nan && a.min >= -1 && a.max <= 1;
  }
  double AngleError() const { return is_half_ ? 5 : 4096; }
  double Angle(double exact) const { return Inexact(kind_, exact, exact, AngleError()).max; }

  // The error grows with the argument, but no device gives a negative result.
  FloatFacts Exponential(const FloatFacts& a, Function* function) const {
    if (!a.is_finite()) return kNotNegativeOrNaN;
    const auto at = [&](double x) {
      x = std::clamp(x, -200.0, 200.0);
      const double exact = function(kDouble, x);
      return Inexact(kind_, exact, exact, (is_half_ ? 1 : 3) + 2 * std::abs(x));
    };
    return {std::max(at(a.min).min, 0.0), std::max(at(a.max).max, 2 * LeastNormal(kind_)), false};
  }

  FloatFacts Logarithm(const FloatFacts& a, Function* function) const {
    if (!IsPositive(a)) return {};
    const FloatFacts range = Inexact(kind_, function(kDouble, a.min), function(kDouble, a.max), 3);
    return Widened(range.min, range.max, is_half_ ? 0x1p-7 : 0x1p-21);
  }

  FloatFacts Power(const FloatFacts& a, const FloatFacts& b) const {
    if (MayBeNegative(a)) return {};
    return Exponential(Apply(Op::kMultiply, b, Logarithm(a, numerics::Log2)), numerics::Exp2);
  }

  // Of `(exp(a) op exp(-a)) * 0.5`.
  FloatFacts HalfSumOfExponentials(Op op, const FloatFacts& a) const {
    const FloatFacts sum =
        Apply(op, Exponential(a, numerics::Exp), Exponential(Apply(Op::kNegate, a), numerics::Exp));
    return Apply(Op::kMultiply, sum, Near(0.5));
  }

  // It rises with the magnitude, though one of its terms falls.
  FloatFacts Cosh(const FloatFacts& magnitude) const {
    const double least = Inexact(kind_, 1, 1, 16).min;
    const FloatFacts top = HalfSumOfExponentials(Op::kAdd, {magnitude.max, magnitude.max, false});
    return {least, Inexact(kind_, 0, top.max, 16).max, magnitude.may_be_nan || top.may_be_nan};
  }

  // A device that divides one exponential by another gives NaN once they overflow.
  FloatFacts Tanh(const FloatFacts& a) const {
    FloatFacts range = Widened(numerics::Tanh(kDouble, a.min), numerics::Tanh(kDouble, a.max),
                               is_half_ ? 0x1p-4 : 0x1p-13);
    range.may_be_nan = a.may_be_nan || std::max(-a.min, a.max) > (is_half_ ? 5 : 44);
    return range;
  }

  FloatFacts Mix(const FloatFacts& a, const FloatFacts& b, const FloatFacts& share) const {
    const FloatFacts formula =
        Apply(Op::kAdd, Apply(Op::kMultiply, a, Apply(Op::kSubtract, Near(1), share)),
              Apply(Op::kMultiply, b, share));
    if (!formula.is_finite() || MayBeNegative(share) || share.max > 1) return formula;
    // The exact result is between the ends, and four operations round or flush it.
    const FloatFacts ends = Join(a, b);
    const double largest = std::max(-ends.min, ends.max);
    const double error = 4 * (largest * Epsilon(kind_) + (largest + 1) * LeastNormal(kind_));
    return Meet(formula, Widened(ends.min, ends.max, error));
  }

  FloatFacts Smoothstep(const FloatFacts& low, const FloatFacts& high, const FloatFacts& x) const {
    const FloatFacts position =
        Apply(Op::kDivide, Apply(Op::kSubtract, x, low), Apply(Op::kSubtract, high, low));
    return {0, Inexact(kind_, 1, 1, 4).max, position.may_be_nan};
  }

  FloatFacts Length(const FloatFacts& lane, uint32_t width) const {
    const FloatFacts magnitude = Apply(Op::kAbs, lane);
    const FloatFacts square = Apply(Op::kMultiply, magnitude, magnitude);
    FloatFacts sum = square;
    for (uint32_t i = 1; i < width; ++i) sum = Apply(Op::kAdd, sum, square);
    return sum.is_finite() ? Apply(Op::kSqrt, sum) : kNotNegativeOrNaN;
  }

  sem::ScalarKind kind_;
  bool is_half_;
};

}  // namespace

bool HasKnownRange(Builtin builtin) {
  using enum Builtin;
  constexpr Builtin kKnown[] = {
      kAcos, kAsin,    kAtan, kAtan2,       kCosh,   kDegrees,      kDistance,     kDot4I8Packed,
      kExp,  kExp2,    kLog,  kInverseSqrt, kLength, kLog2,         kDot4U8Packed, kMix,
      kPow,  kRadians, kSinh, kSmoothstep,  kTanh,   kQuantizeToF16};
  return std::ranges::find(kKnown, builtin) != std::end(kKnown);
}

Facts BuiltinRange(Builtin builtin, const sem::Type* result, uint32_t width,
                   std::span<const Facts> arguments) {
  if (std::ranges::any_of(arguments, &Facts::is_impossible)) return Facts::Impossible(result);
  constexpr int64_t kLanes = 4;
  if (builtin == Builtin::kDot4U8Packed) return Facts::Between(result, 0, kLanes * 255 * 255);
  if (builtin == Builtin::kDot4I8Packed) {
    return Facts::Between(result, kLanes * -128 * 127, kLanes * 128 * 128);
  }
  std::array<FloatFacts, 3> ranges;
  for (size_t i = 0; i < arguments.size(); ++i) {
    ranges[i] = ToFloat(result->scalar, arguments[i].real);
  }
  return Facts::Of(result->scalar, FloatBuiltins(result->scalar).Of(builtin, width, ranges));
}

}  // namespace sheen::simplify
