#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

// Skips runs of bytes, sixteen at a time where the processor can. The text lies in a Source, whose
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

#if defined(__SSE2__)

template <typename Class>
[[gnu::always_inline]] inline const char* Skip(const char* text) {
  using Bytes [[gnu::vector_size(16)]] = int8_t;
  for (;; text += sizeof(Bytes)) {
    Bytes bytes;
    std::memcpy(&bytes, text, sizeof bytes);
    const auto ends =
        static_cast<uint32_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(Class::Ends(bytes))));
    if (ends != 0) return text + std::countr_zero(ends);
  }
}

#else

template <typename Class>
const char* Skip(const char* text) {
  return SkipPortably<Class>(text);
}

#endif

}  // namespace sheen::parser::scan
