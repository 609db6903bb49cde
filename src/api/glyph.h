#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sheen::api {

// How one character appears on a terminal, whatever the locale.
struct Glyph {
  std::string text;      // The character, or an escape if it is not safe to show.
  size_t width;          // In terminal columns.
  size_t source_length;  // In bytes.
};

// `text` is not empty, and need not be UTF-8.
Glyph FirstGlyph(std::string_view text);

}  // namespace sheen::api
