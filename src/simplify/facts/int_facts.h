#pragma once

#include <cstdint>

namespace sheen::simplify {

// A two's complement integer type of up to 32 bits. WGSL needs only three of them, with bool as
// one unsigned bit; narrower ones let tests try every case.
struct IntType {
  constexpr int64_t size() const { return int64_t{1} << width; }
  constexpr int64_t min() const { return is_signed ? -size() / 2 : 0; }
  constexpr int64_t max() const { return min() + size() - 1; }
  constexpr uint32_t mask() const { return static_cast<uint32_t>(size() - 1); }
  constexpr uint32_t Bits(int64_t value) const { return static_cast<uint32_t>(value) & mask(); }
  // The value of this type that has the low bits of `value`.
  constexpr int64_t Wrap(int64_t value) const {
    const int64_t bits = Bits(value);
    return bits > max() ? bits - size() : bits;
  }

  constexpr bool operator==(const IntType&) const = default;

  uint8_t width = 32;
  bool is_signed = false;
};
inline constexpr IntType kBoolType = {1, false};

// What is known of an integer. The functions here return facts whose parts have sharpened each
// other, and expect such facts.
struct IntFacts {
  static constexpr IntFacts Any(IntType type) { return {type, type.min(), type.max()}; }
  static constexpr IntFacts Impossible(IntType type) { return {type, 1, 0}; }
  static constexpr IntFacts Exactly(IntType type, int64_t value) {
    return {type, value, value, 0, value, type.Bits(~value), type.Bits(value)};
  }
  static IntFacts Between(IntType type, int64_t min, int64_t max);
  // `modulus` is positive.
  static IntFacts Congruent(IntType type, int64_t modulus, int64_t remainder);
  static IntFacts WithBits(IntType type, uint32_t zeros, uint32_t ones);

  constexpr bool is_impossible() const { return min > max; }
  constexpr bool is_constant() const { return min == max; }
  constexpr bool is_any() const { return *this == Any(type); }
  bool Allows(int64_t value) const;
  constexpr bool operator==(const IntFacts&) const = default;

  IntType type;
  int64_t min = 0;
  int64_t max = 0;
  // The value is `modulus * k + remainder` for some integer k. A constant's modulus is zero;
  // otherwise the remainder is in [0, modulus).
  int64_t modulus = 1;
  int64_t remainder = 0;
  // The bits that are known to be clear, and set.
  uint32_t zeros = 0;
  uint32_t ones = 0;
};

// Lets each of the bounds, the remainder and the bits narrow the others.
IntFacts Sharpen(IntFacts facts);
// What holds when either does, and when both do.
IntFacts Join(const IntFacts& a, const IntFacts& b);
IntFacts Meet(const IntFacts& a, const IntFacts& b);

}  // namespace sheen::simplify
