#include "src/base/float16.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sheen {
namespace {

constexpr int kFractionBits = 10;
constexpr int kMinExponent = -14;
constexpr int kSignBit = 0x8000;
constexpr int kInfinityBits = 0x7c00;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Subnormals are spaced like the least normal numbers.
int ExponentOf(double value) { return std::ilogb(std::max(std::abs(value), 0x1p-14)); }

}  // namespace

double RoundToF16(double value) {
  if (!std::isfinite(value)) return value;
  const int last_place = ExponentOf(value) - kFractionBits;
  const double rounded = std::ldexp(std::rint(std::ldexp(value, -last_place)), last_place);
  return std::abs(rounded) <= kMaxF16 ? rounded : std::copysign(kInfinity, value);
}

uint16_t F16ToBits(double value) {
  const int exponent = ExponentOf(value);
  // The leading one of a normal number carries into the exponent field.
  const auto significand = static_cast<int>(std::ldexp(std::abs(value), kFractionBits - exponent));
  const int magnitude = ((exponent - kMinExponent) << kFractionBits) + significand;
  return static_cast<uint16_t>(std::signbit(value) ? magnitude | kSignBit : magnitude);
}

double F16FromBits(uint16_t bits) {
  const double sign = (bits & kSignBit) != 0 ? -1 : 1;
  const int magnitude = bits & ~kSignBit;
  if (magnitude == kInfinityBits) return sign * kInfinity;
  if (magnitude > kInfinityBits) return std::numeric_limits<double>::quiet_NaN();
  const int scale = std::max((magnitude >> kFractionBits) - 1, 0);
  const int significand = magnitude - (scale << kFractionBits);
  return sign * std::ldexp(significand, scale + kMinExponent - kFractionBits);
}

}  // namespace sheen
