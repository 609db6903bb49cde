#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sheen::api {

// A line of source that is safe to print and short enough to read, and the columns to underline.
struct Excerpt {
  std::string line;
  size_t underline_start = 0;
  size_t underline_width = 0;
};

// Shows the first line of the bytes [begin, end) of `text`, and reads only what lies near them.
Excerpt MakeExcerpt(std::string_view text, size_t begin, size_t end);

}  // namespace sheen::api
