#include "src/base/float16.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace sheen {
namespace {

constexpr int kFractionBits = 10;
constexpr int kMinExponent = -14;
constexpr int kSignBit = 0x8000;
constexpr int kInfinityBits = 0x7c00;
constexpr double kTieWithInfinity = 65520;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Subnormals are spaced like the least normal numbers.
int ExponentOf(double value) { return std::ilogb(std::max(std::abs(value), 0x1p-14)); }

}  // namespace

double RoundToF16(double value) {
  const double magnitude = std::abs(value);
  if (magnitude >= kTieWithInfinity) return std::copysign(kInfinity, value);
  // Adding a double whose last place is that of the result drops the bits below it.
  const double binade = std::bit_cast<double>(
      std::bit_cast<uint64_t>(std::max(magnitude, 0x1p-14)) & std::bit_cast<uint64_t>(kInfinity));
  const double shifter = binade * 0x1p42;
  return std::copysign(magnitude + shifter - shifter, value);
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
