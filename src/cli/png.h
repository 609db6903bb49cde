#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sheen::cli {

struct Picture {
  uint32_t width = 0;
  uint32_t height = 0;
  std::vector<std::byte> pixels = {};  // Row by row: a byte each of red, green, blue and alpha.
};

// Both throw Failure, with the cause alone as its message.
Picture DecodePng(std::string_view file);
std::string EncodePng(const Picture& picture);

}  // namespace sheen::cli
