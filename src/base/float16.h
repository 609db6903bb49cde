#pragma once

#include <cstdint>

// IEEE binary16. A value is held as the double that equals it.
namespace sheen {

inline constexpr double kMaxF16 = 65504;

// To nearest, ties to even; an infinity on overflow.
double RoundToF16(double value);

// `value` is an f16, an infinity or a NaN.
uint16_t F16ToBits(double value);
double F16FromBits(uint16_t bits);

}  // namespace sheen
