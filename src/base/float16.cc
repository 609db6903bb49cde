#include "src/base/float16.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace sheen {
namespace {

constexpr uint32_t kSignBit = 0x8000;
constexpr uint32_t kInfinityBits = 0x7c00;
constexpr uint32_t kQuietBit = 0x200;
constexpr uint32_t kLeastNormalBits = 0x400;
// How a double differs: in the length of its fraction, and in the bias of its exponent.
constexpr int kExtraFractionBits = 42;
constexpr uint64_t kExtraBias = uint64_t{1023 - 15} << 52;
constexpr double kTieWithInfinity = 65520;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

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
  const double magnitude = std::abs(value);
  const auto bits = std::bit_cast<uint64_t>(magnitude);
  uint64_t result = 0;
  if (magnitude < 0x1p-14) {
    result = static_cast<uint64_t>(magnitude * 0x1p24);
  } else if (std::isfinite(magnitude)) {
    result = (bits - kExtraBias) >> kExtraFractionBits;
  } else {
    const uint64_t payload = (bits >> kExtraFractionBits) % kLeastNormalBits;
    result = kInfinityBits | (payload == 0 && std::isnan(value) ? kQuietBit : payload);
  }
  return static_cast<uint16_t>(std::signbit(value) ? result | kSignBit : result);
}

double F16FromBits(uint16_t bits) {
  const uint32_t field = bits & ~kSignBit;
  const uint64_t shifted = uint64_t{field} << kExtraFractionBits;
  const uint64_t wide =
      field < kInfinityBits ? shifted + kExtraBias : shifted | std::bit_cast<uint64_t>(kInfinity);
  const double magnitude = field < kLeastNormalBits ? field * 0x1p-24 : std::bit_cast<double>(wide);
  return std::copysign(magnitude, (bits & kSignBit) != 0 ? -1.0 : 1.0);
}

}  // namespace sheen
