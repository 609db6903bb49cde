#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// Skips runs of bytes, sixteen at a time. The text lies in a Source, whose
// padding of zeros ends every run.
namespace sheen::parser::scan {

// Each class of bytes is written once, for one signed byte or for a vector of them.

// The parts of a name that are ASCII.
struct WordBytes {
  static constexpr auto Ends(auto byte) {
    const auto lower = byte | 0x20;
    return ((lower < 'a') | (lower > 'z')) & ((byte < '0') | (byte > '9')) & (byte != '_');
  }
};

struct AsciiBlanks {
  static constexpr auto Ends(auto byte) { return (byte != ' ') & ((byte < '\t') | (byte > '\r')); }
};

// ASCII other than the null character.
struct PlainText {
  static constexpr auto Ends(auto byte) { return byte <= 0; }
};

// Stops at whatever might be a line break.
struct LineCommentText {
  static constexpr auto Ends(auto byte) { return (byte <= '\r') & (byte != '\t'); }
};

struct BlockCommentText {
  static constexpr auto Ends(auto byte) { return (byte == '*') | (byte == '/') | (byte == 0); }
};

template <typename Class>
constexpr const char* SkipPortably(const char* text) {
  while (!Class::Ends(static_cast<int8_t>(*text))) ++text;
  return text;
}

using Bytes [[gnu::vector_size(16)]] = int8_t;

// A number with kBitsPerLane bits for each lane, the first lane lowest.
#if defined(__SSE2__)
inline constexpr int kBitsPerLane = 1;
inline uint32_t LaneBits(Bytes lanes) {
  return _mm_movemask_epi8(reinterpret_cast<__m128i>(lanes));
}
#elif defined(__wasm_simd128__)
inline constexpr int kBitsPerLane = 1;
inline uint32_t LaneBits(Bytes lanes) {
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(lanes));
}
#else
// Arm cannot gather one bit of each lane, but shifts and narrows pairs of lanes in one step.
inline constexpr int kBitsPerLane = 4;
inline uint64_t LaneBits(Bytes lanes) {
  static_assert(std::endian::native == std::endian::little);
  using Pairs [[gnu::vector_size(16)]] = uint16_t;
  using Narrow [[gnu::vector_size(8)]] = uint8_t;
  return std::bit_cast<uint64_t>(__builtin_convertvector(std::bit_cast<Pairs>(lanes) >> 4, Narrow));
}
#endif

template <typename Class>
[[gnu::always_inline]] inline const char* Skip(const char* text) {
  for (;; text += sizeof(Bytes)) {
    Bytes bytes;
    std::memcpy(&bytes, text, sizeof bytes);
    const auto ends = LaneBits(Class::Ends(bytes));
    if (ends != 0) return text + std::countr_zero(ends) / kBitsPerLane;
  }
}

}  // namespace sheen::parser::scan
