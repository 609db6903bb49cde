#include "src/base/utf8.h"

#include <algorithm>
#include <bit>

namespace sheen {

CodePoint DecodeUtf8(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<uint8_t>(text[0]);
  const auto length = static_cast<uint32_t>(std::countl_one(lead));
  if (length == 0) return {lead, 1};
  if (length == 1 || length > 4 || length > text.size()) return {};

  char32_t value = lead & (0x7fU >> length);
  for (uint32_t i = 1; i < length; ++i) {
    const auto byte = static_cast<uint8_t>(text[i]);
    if ((byte & 0xc0) != 0x80) return {};
    value = value << 6 | (byte & 0x3fU);
  }
  constexpr char32_t kLeastOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = value >= 0xd800 && value <= 0xdfff;
  if (value < kLeastOfLength[length] || value > 0x10ffff || is_surrogate) return {};
  return {value, length};
}

bool IsWithin(std::span<const char32_t> boundaries, char32_t code_point) {
  return (std::ranges::upper_bound(boundaries, code_point) - boundaries.begin()) % 2 == 1;
}

size_t LineBreakLength(std::string_view text) {
  if (text.starts_with("\r\n")) return 2;
  const auto [value, length] = DecodeUtf8(text);
  const bool is_break =
      (value >= '\n' && value <= '\r') || value == 0x85 || value == 0x2028 || value == 0x2029;
  return is_break ? length : 0;
}

}  // namespace sheen
