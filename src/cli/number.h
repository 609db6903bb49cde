#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace sheen::cli {

// The number that the whole of `text` spells in decimal, if it fits.
template <typename Number>
std::optional<Number> ParseNumber(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace sheen::cli
