#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "src/numerics/double_double.h"
#include "src/sem/rounding.h"

// What the elementary functions share. Each is written once, over a number type T, and Nearest runs
// it with `double` and then, if it must, with DoubleDouble.
namespace sheen::numerics {

using sem::ScalarKind;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

// `function<T>()` approximates a real number, and loses at most 10 bits of T's precision. With
// doubles that settles all but about one f32 in 30,000, which lie too near to a tie.
template <typename Function>
double Nearest(ScalarKind kind, Function function) {
  if (kind == ScalarKind::kAbstractFloat) return function.template operator()<DoubleDouble>().high;
  const auto [below, above] = sem::RoundNeighbourhood(kind, function.template operator()<double>());
  if (below == above) return below;
  const DoubleDouble precise = function.template operator()<DoubleDouble>();
  return sem::RoundBeside(kind, precise.high, precise.low);
}

// For an odd function whose series starts with x. `function<T>(a)` takes the magnitude of `x`.
template <typename Function>
double NearestOdd(ScalarKind kind, double x, Function function) {
  // The next term, at most x^3 / 3, cannot move even a double.
  if (std::abs(x) < 0x1p-27) return x;
  if (std::isnan(x)) return kNan;
  const double result = Nearest(
      kind, [&]<typename T>() -> T { return function.template operator()<T>(std::abs(x)); });
  return x < 0 ? -result : result;
}

template <typename T>
constexpr double Leading(T x) {
  return static_cast<double>(x);
}

// With ties to even. Adding a number whose last place is 1 drops the fraction.
constexpr int NearestInt(double x) { return static_cast<int>(x + 0x1.8p52 - 0x1.8p52); }

// x * 2^exponent. Two steps reach exponents that no double has.
inline double Scale(double x, int exponent) {
  assert(std::abs(exponent) <= 2044);
  const auto power = [](int n) {
    return std::bit_cast<double>(static_cast<uint64_t>(n + 1023) << 52);
  };
  return x * power(exponent / 2) * power(exponent - exponent / 2);
}

inline DoubleDouble Scale(DoubleDouble x, int exponent) {
  return {Scale(x.high, exponent), Scale(x.low, exponent)};
}

// The floor of the binary logarithm of a finite magnitude that is not zero.
inline int Exponent(double x) {
  const auto field = static_cast<int>(std::bit_cast<uint64_t>(x) >> 52 & 0x7ff);
  return field != 0 ? field - 1023 : std::ilogb(x);
}

// A power series, cut where its terms vanish for the arguments that it is used on: after `kShort`
// terms for a double, and after `kLong` for a DoubleDouble.
template <int kShort, int kLong>
class Series {
 public:
  explicit constexpr Series(DoubleDouble (*coefficient)(int power)) {
    for (int i = 0; i < kLong; ++i) coefficients_[i] = coefficient(i);
  }

  double operator()(double x) const { return Sum(x, 0, kShort, 0.0); }
  // The later terms are so small that doubles are enough for them.
  DoubleDouble operator()(DoubleDouble x) const {
    return Sum<DoubleDouble>(x, 0, kShort, Sum(x.high, kShort, kLong, 0.0));
  }

 private:
  template <typename T>
  T Sum(T x, int first, int end, T later) const {
    for (int i = end - 1; i >= first; --i) later = later * x + static_cast<T>(coefficients_[i]);
    return later;
  }

  std::array<DoubleDouble, kLong> coefficients_;
};

constexpr DoubleDouble InverseFactorial(int n) { return n == 0 ? 1 : InverseFactorial(n - 1) / n; }

// atanh(t) / t of t^2, and atan(t) / t of -t^2, for |t| up to 0.2.
inline constexpr Series<11, 22> kOddReciprocals([](int n) {
  return DoubleDouble(1) / (2 * n + 1);
});

}  // namespace sheen::numerics
