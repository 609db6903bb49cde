#pragma once

#include <cstdint>

namespace sheen::simplify {

constexpr bool IsPowerOfTwo(int64_t value) { return value > 0 && (value & (value - 1)) == 0; }

// In [0, modulus), for a positive modulus.
constexpr int64_t FloorMod(int64_t value, int64_t modulus) {
  if (IsPowerOfTwo(modulus)) return value & (modulus - 1);
  const int64_t remainder = value % modulus;
  return remainder < 0 ? remainder + modulus : remainder;
}

// The lowest `count` bits, for a count of up to 32.
constexpr uint32_t LowBits(int64_t count) {
  return static_cast<uint32_t>((uint64_t{1} << count) - 1);
}

}  // namespace sheen::simplify
