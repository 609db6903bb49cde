#include "src/api/glyph.h"

#include <cstdint>
#include <cstdio>

#include "sheen/diagnostic.h"
#include "src/base/utf8.h"

namespace sheen {
namespace api {
namespace {

#include "src/api/width_tables.inc"

Glyph Escape(const char* pattern, uint32_t value, size_t source_length) {
  char text[16];
  const int width = std::snprintf(text, sizeof text, pattern, value);
  return {text, static_cast<size_t>(width), source_length};
}

}  // namespace

Glyph FirstGlyph(std::string_view text) {
  const auto [value, length] = DecodeUtf8(text);
  if (length == 0) return Escape("\\x%02x", static_cast<uint8_t>(text[0]), 1);
  const bool is_control = value < ' ' || (value >= 0x7f && value < 0xa0);
  if (is_control || IsWithin(kInvisibleBoundaries, value)) {
    return Escape("\\u{%x}", value, length);
  }
  size_t width = IsWithin(kWideBoundaries, value) ? 2 : 1;
  if (IsWithin(kZeroWidthBoundaries, value)) width = 0;
  return {std::string(text.substr(0, length)), width, length};
}

}  // namespace api

std::string EscapeForTerminal(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const api::Glyph glyph = api::FirstGlyph(text);
    escaped += glyph.text;
    text.remove_prefix(glyph.source_length);
  }
  return escaped;
}

}  // namespace sheen
