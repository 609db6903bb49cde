// Exponentials and logarithms, and the powers and hyperbolic functions that are made of them.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "src/numerics/approximation.h"
#include "src/numerics/elementary.h"

namespace sheen::numerics {
namespace {

constexpr DoubleDouble kLn2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr DoubleDouble kLog2E = DoubleDouble(1) / kLn2;

// Past this, e^x and 2^x overflow a double, and their reciprocals round to zero.
constexpr double kHugeExponent = 1100;
// Past this, e^-x is nothing beside e^x.
constexpr double kOneSidedExponent = 40;
// Past this, 1 is nothing beside x^2.
constexpr double kHugeOperand = 0x1p60;

// (e^r - 1) / r, for |r| up to ln(2) / 2.
constexpr Series<13, 22> kExpSeries([](int n) { return InverseFactorial(n + 1); });

// 2^twos * (1 + fraction). Keeping the parts apart avoids overflow, and cancellation beside 1.
template <typename T>
struct Power {
  T value() const { return Scale(fraction + 1, twos); }
  T half() const { return Scale(fraction + 1, twos - 1); }
  T minus_one() const { return twos == 0 ? fraction : value() - 1; }

  int twos;
  T fraction;
};

template <typename T>
Power<T> PowerOfE(T x) {
  if (std::abs(Leading(x)) > kHugeExponent) x = std::copysign(kHugeExponent, Leading(x));
  const int twos = NearestInt(Leading(x) * kLog2E.high);
  const T rest = x - static_cast<T>(kLn2) * twos;
  return {twos, rest * kExpSeries(rest)};
}

// ln(1 + x), for 1 + x from 2/3 to 3/2.
template <typename T>
T LogBesideOne(T x) {
  const T ratio = x / (x + 2);
  return (ratio + ratio) * kOddReciprocals(ratio * ratio);
}

// The logarithm of 2^twos * e^rest, where the second factor is within a factor of √2 of 1.
template <typename T>
struct Logarithm {
  explicit Logarithm(T x) : twos(Exponent(Leading(x))) {
    twos += Scale(Leading(x), -twos) > std::numbers::sqrt2 ? 1 : 0;
    rest = LogBesideOne(Scale(x, -twos) - 1);
  }
  T natural() const { return static_cast<T>(kLn2) * twos + rest; }
  T binary() const { return rest * static_cast<T>(kLog2E) + twos; }

  int twos;
  T rest;
};

template <typename T>
T LogOfOnePlus(T x) {
  return Leading(x) < 0.5 ? LogBesideOne(x) : Logarithm(x + 1).natural();
}

template <typename T>
T LogOfTwice(double x) {
  return Logarithm<T>(x).natural() + static_cast<T>(kLn2);
}

bool IsFiniteAndPositive(double x) { return x > 0 && x < kInfinity; }

// Of any other argument.
double LogAtEdge(double x) { return x == 0 ? -kInfinity : x > 0 ? kInfinity : kNan; }

// x^y if a double holds it. No approximation can round such a result when it is a tie. `x` is not
// 1, and `x` and x^y are within the range of f32 or close to it.
std::optional<double> ExactPower(double x, double y) {
  for (; y != std::trunc(y); y *= 2) {
    const DoubleDouble root = SquareRoot(DoubleDouble(x));
    if (root.low != 0) return std::nullopt;
    x = root.high;
  }
  if (x == Scale(1.0, Exponent(x))) return Scale(1.0, static_cast<int>(Exponent(x) * y));
  // Now `x` has an odd factor, so its reciprocal is inexact and its powers soon outgrow a double.
  if (y < 0) return std::nullopt;
  DoubleDouble power = 1;
  for (int i = 0; i < y && power.low == 0; ++i) power = ExactProduct(power.high, x);
  return power.low == 0 ? std::optional(power.high) : std::nullopt;
}

}  // namespace

double Exp(ScalarKind kind, double x) {
  if (std::isnan(x)) return kNan;
  return Nearest(kind, [&]<typename T>() { return PowerOfE<T>(x).value(); });
}

double Exp2(ScalarKind kind, double x) {
  if (std::isnan(x)) return kNan;
  x = std::clamp(x, -kHugeExponent, kHugeExponent);
  const int twos = NearestInt(x);
  return Nearest(kind, [&]<typename T>() {
    const T rest = static_cast<T>(kLn2) * (x - twos);
    return Power<T>{twos, rest * kExpSeries(rest)}.value();
  });
}

double Log(ScalarKind kind, double x) {
  if (!IsFiniteAndPositive(x)) return LogAtEdge(x);
  return Nearest(kind, [&]<typename T>() { return Logarithm<T>(x).natural(); });
}

double Log2(ScalarKind kind, double x) {
  if (!IsFiniteAndPositive(x)) return LogAtEdge(x);
  return Nearest(kind, [&]<typename T>() { return Logarithm<T>(x).binary(); });
}

double Pow(ScalarKind kind, double x, double y) {
  if (x < 0) return kNan;
  if (x == 1 || y == 0) return 1;
  if (std::isnan(x) || std::isnan(y)) return kNan;
  // No logarithm is below 2^-53, so such an exponent takes any base out of range.
  if (!IsFiniteAndPositive(x) || std::abs(y) > 0x1p64) return (x > 1) == (y > 0) ? kInfinity : 0;
  return Nearest(kind, [&]<typename T>() -> T {
    if (std::is_same_v<T, DoubleDouble> && kind != ScalarKind::kAbstractFloat) {
      if (const std::optional<double> exact = ExactPower(x, y)) return *exact;
    }
    return PowerOfE(Logarithm<T>(x).natural() * y).value();
  });
}

double InverseSqrt(ScalarKind kind, double x) {
  if (!IsFiniteAndPositive(x)) return x >= 0 ? 1 / x : kNan;
  const int twos = Exponent(x) / 2;
  return Nearest(
      kind, [&]<typename T>() { return Scale(1 / SquareRoot(Scale(T{x}, -2 * twos)), -twos); });
}

double Sinh(ScalarKind kind, double x) {
  return NearestOdd(kind, x, []<typename T>(double a) {
    const Power<T> power = PowerOfE<T>(a);
    if (a > kOneSidedExponent) return power.half();
    const T growth = power.minus_one();
    return (growth + growth / (growth + 1)) * 0.5;
  });
}

double Cosh(ScalarKind kind, double x) {
  if (std::isnan(x)) return kNan;
  return Nearest(kind, [&]<typename T>() {
    const T half = PowerOfE<T>(std::abs(x)).half();
    return std::abs(x) > kOneSidedExponent ? half : half + 0.25 / half;
  });
}

double Tanh(ScalarKind kind, double x) {
  return NearestOdd(kind, x, []<typename T>(double a) {
    const T growth = PowerOfE<T>(2 * std::min(a, kOneSidedExponent)).minus_one();
    return growth / (growth + 2);
  });
}

double Asinh(ScalarKind kind, double x) {
  if (std::isinf(x)) return x;
  return NearestOdd(kind, x, []<typename T>(double a) {
    if (a > kHugeOperand) return LogOfTwice<T>(a);
    const T square = T{a} * a;
    return LogOfOnePlus(square / (SquareRoot(square + 1) + 1) + a);
  });
}

double Acosh(ScalarKind kind, double x) {
  if (std::isnan(x) || x < 1) return kNan;
  if (std::isinf(x)) return x;
  return Nearest(kind, [&]<typename T>() {
    if (x > kHugeOperand) return LogOfTwice<T>(x);
    const T excess = T{x} - 1;
    return LogOfOnePlus(excess + SquareRoot(excess * (excess + 2)));
  });
}

double Atanh(ScalarKind kind, double x) {
  if (std::abs(x) >= 1) return std::abs(x) == 1 ? x * kInfinity : kNan;
  return NearestOdd(kind, x,
                    []<typename T>(double a) { return LogOfOnePlus(2 * a / (1 - T{a})) * 0.5; });
}

}  // namespace sheen::numerics
