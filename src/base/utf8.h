#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace sheen {

struct CodePoint {
  bool valid() const { return length != 0; }

  char32_t value = 0;
  uint32_t length = 0;  // In bytes; zero for a sequence that is not UTF-8.
};

// The code point at the start of `text`.
CodePoint DecodeUtf8(std::string_view text);

// Whether `code_point` is in a set that starts and stops by turns at the sorted `boundaries`.
bool IsWithin(std::span<const char32_t> boundaries, char32_t code_point);

// The length in bytes of the WGSL line break at the start of `text`, or zero. CR LF is one break.
size_t LineBreakLength(std::string_view text);

}  // namespace sheen
