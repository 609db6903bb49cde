#pragma once

#include <cfloat>
#include <cmath>

namespace sheen::numerics {

static_assert(FLT_EVAL_METHOD == 0, "each operation on doubles must round to a double");

// A number of about 104 bits: the double nearest to it, and the rest. Magnitudes must stay between
// 2^-900 and 2^900 for that precision, and the compiler must not fuse operations.
struct DoubleDouble {
  constexpr DoubleDouble(double high = 0, double low = 0) : high(high), low(low) {}
  explicit constexpr operator double() const { return high; }

  double high;
  double low;
};

// Exact if `a` is zero or has an exponent no less than that of `b`.
constexpr DoubleDouble OrderedSum(double a, double b) {
  const double sum = a + b;
  return {sum, b - (sum - a)};
}

constexpr DoubleDouble ExactSum(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  return {sum, (a - (sum - from_b)) + (b - from_b)};
}

// `x` rounded to 26 bits.
constexpr double UpperHalf(double x) {
  const double spread = x * (0x1p27 + 1);
  return spread - (spread - x);
}

// Multiplies halves, since not every host has a fused multiply-add.
constexpr DoubleDouble ExactProduct(double a, double b) {
  const double a1 = UpperHalf(a);
  const double b1 = UpperHalf(b);
  const double a0 = a - a1;
  const double b0 = b - b1;
  const double product = a * b;
  return {product, a1 * b1 - product + a1 * b0 + a0 * b1 + a0 * b0};
}

constexpr DoubleDouble operator-(DoubleDouble a) { return {-a.high, -a.low}; }

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble highs = ExactSum(a.high, b.high);
  const DoubleDouble lows = ExactSum(a.low, b.low);
  const DoubleDouble most = OrderedSum(highs.high, highs.low + lows.high);
  return OrderedSum(most.high, most.low + lows.low);
}

constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble highs = ExactProduct(a.high, b.high);
  return OrderedSum(highs.high, highs.low + (a.high * b.low + a.low * b.high));
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
  const double guess = a.high / b.high;
  return OrderedSum(guess, (a - b * guess).high / b.high);
}

inline double SquareRoot(double a) { return std::sqrt(a); }

inline DoubleDouble SquareRoot(DoubleDouble a) {
  const double guess = std::sqrt(a.high);
  if (guess == 0) return guess;
  return OrderedSum(guess, (a - ExactProduct(guess, guess)).high / (2 * guess));
}

}  // namespace sheen::numerics
