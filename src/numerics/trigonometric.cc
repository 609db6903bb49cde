// The circular functions, their inverses, and the units of angles.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "absl/numeric/int128.h"
#include "src/numerics/approximation.h"
#include "src/numerics/elementary.h"

namespace sheen::numerics {
namespace {

constexpr DoubleDouble kPi = {0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53};
constexpr DoubleDouble kHalfPi = kPi * 0.5;

// The binary digits of 2/π, from 64 places before the point.
constexpr std::array<uint64_t, 20> kTwoOverPi = {
    0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
    0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e,
    0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b,
    0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
};

// sin(r) / r and cos(r), of -r^2, for |r| up to π/4.
constexpr Series<8, 14> kSinSeries([](int n) { return InverseFactorial(2 * n + 1); });
constexpr Series<9, 14> kCosSeries([](int n) { return InverseFactorial(2 * n); });

// The fraction of a whole turn in `angle`, to 192 bits, low word first. Digits of 2/π before the
// ones that are used add whole turns, and those after add less than 2^-139 of one.
std::array<uint64_t, 3> FractionOfTurn(double angle) {
  constexpr uint64_t kLeadingOne = uint64_t{1} << 52;
  const uint64_t significand = std::bit_cast<uint64_t>(angle) % kLeadingOne + kLeadingOne;
  // The angle is significand * 2^(exponent - 52), and a turn is 2^2 right angles.
  const int first_digit = 64 + Exponent(angle) - 52 - 2;
  std::array<uint64_t, 3> words{};
  absl::uint128 product = 0;
  for (int i = 0; i < 3; ++i) {
    const int word = first_digit / 64 + 2 - i;
    const absl::uint128 digits = absl::MakeUint128(kTwoOverPi[word], kTwoOverPi[word + 1]);
    product = (product >> 64) + (digits << first_digit % 64 >> 64) * significand;
    words[i] = absl::Uint128Low64(product);
  }
  return words;
}

// A finite angle that is not negative, as a number of right angles and a rest of at most π/4.
template <typename T>
class ReducedAngle {
 public:
  explicit ReducedAngle(double angle) : rest_(angle) {
    if (angle <= kPi.high / 4) return;
    std::array<uint64_t, 3> turn = FractionOfTurn(angle);
    right_angles_ = static_cast<int>(turn[2] >> 62);
    // Measuring back from the next right angle in integers leaves nothing to cancel in T.
    const bool is_nearer_next = (turn[2] >> 61 & 1) != 0;
    right_angles_ += is_nearer_next ? 1 : 0;
    for (uint64_t& word : turn) word = is_nearer_next ? ~word : word;
    turn[2] &= ~uint64_t{0} >> 2;
    T fraction = 0;
    for (const uint64_t word : turn) {
      const T low_half = fraction * 0x1p-32 + static_cast<uint32_t>(word);
      fraction = low_half * 0x1p-32 + static_cast<uint32_t>(word >> 32);
    }
    rest_ = fraction * static_cast<T>(kHalfPi) * (is_nearer_next ? -0x1p-30 : 0x1p-30);
  }

  T Sine() const { return SineAt(right_angles_); }
  T Cosine() const { return SineAt(right_angles_ + 1); }

 private:
  T SineAt(int right_angles) const {
    const T square = rest_ * rest_;
    const T value = right_angles % 2 == 0 ? rest_ * kSinSeries(-square) : kCosSeries(-square);
    return right_angles % 4 < 2 ? value : -value;
  }

  int right_angles_ = 0;
  T rest_;
};

// Of a slope from 0 to 1. Halves the angle until the series can take it.
template <typename T>
T AngleOfSlope(T slope) {
  if (Leading(slope) <= 0.2) return slope * kOddReciprocals(-(slope * slope));
  return AngleOfSlope(slope / (SquareRoot(slope * slope + 1) + 1)) * 2;
}

// Of the point (x, y), which is not the origin. `y` is not negative.
template <typename T>
T AngleOfPoint(T y, T x) {
  if (Leading(x) < 0) return static_cast<T>(kPi) - AngleOfPoint(y, -x);
  return Leading(y) <= Leading(x) ? AngleOfSlope(y / x)
                                  : static_cast<T>(kHalfPi) - AngleOfSlope(x / y);
}

// Of a right triangle whose hypotenuse is 1.
template <typename T>
T OtherLeg(T leg) {
  return SquareRoot((1 - leg) * (1 + leg));
}

double NearestMultiple(ScalarKind kind, double x, DoubleDouble factor) {
  if (x == 0 || !std::isfinite(x)) return std::isnan(x) ? kNan : x;
  const int twos = Exponent(x);
  return Nearest(
      kind, [&]<typename T>() { return Scale(static_cast<T>(factor) * Scale(x, -twos), twos); });
}

}  // namespace

double Sin(ScalarKind kind, double x) {
  if (std::isinf(x)) return kNan;
  return NearestOdd(kind, x, []<typename T>(double a) { return ReducedAngle<T>(a).Sine(); });
}

double Cos(ScalarKind kind, double x) {
  if (!std::isfinite(x)) return kNan;
  return Nearest(kind, [&]<typename T>() { return ReducedAngle<T>(std::abs(x)).Cosine(); });
}

double Tan(ScalarKind kind, double x) {
  if (std::isinf(x)) return kNan;
  return NearestOdd(kind, x, []<typename T>(double a) {
    const ReducedAngle<T> angle(a);
    return angle.Sine() / angle.Cosine();
  });
}

double Asin(ScalarKind kind, double x) {
  if (std::abs(x) > 1) return kNan;
  return NearestOdd(kind, x,
                    []<typename T>(double a) { return AngleOfPoint<T>(a, OtherLeg<T>(a)); });
}

double Acos(ScalarKind kind, double x) {
  if (std::isnan(x) || std::abs(x) > 1) return kNan;
  return Nearest(kind, [&]<typename T>() { return AngleOfPoint<T>(OtherLeg<T>(x), x); });
}

double Atan(ScalarKind kind, double x) { return Atan2(kind, x, 1); }

double Atan2(ScalarKind kind, double y, double x) {
  if (std::isnan(y) || std::isnan(x)) return kNan;
  if (std::isinf(y) || std::isinf(x)) {
    y = std::copysign(std::isinf(y) ? 1 : 0, y);
    x = std::copysign(std::isinf(x) ? 1 : 0, x);
  }
  if (y == 0) return std::signbit(x) ? std::copysign(sem::RoundTo(kind, kPi.high), y) : y;
  // Only abstract floats give a slope so small that a DoubleDouble would lose digits.
  if (x > 0 && std::abs(y / x) < 0x1p-500) return y / x;
  const int twos = Exponent(std::max(std::abs(y), std::abs(x)));
  const double angle = Nearest(kind, [&]<typename T>() {
    return AngleOfPoint<T>(Scale(std::abs(y), -twos), Scale(x, -twos));
  });
  return std::copysign(angle, y);
}

double Degrees(ScalarKind kind, double x) {
  constexpr DoubleDouble kDegreesInRadian = 180 / kPi;
  return NearestMultiple(kind, x, kDegreesInRadian);
}

double Radians(ScalarKind kind, double x) {
  constexpr DoubleDouble kRadiansInDegree = kPi / 180;
  return NearestMultiple(kind, x, kRadiansInDegree);
}

}  // namespace sheen::numerics
