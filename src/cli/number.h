#pragma once

#include <array>
#include <charconv>
#include <cstdint>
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

// One to three whole numbers, as in "8,8". Those that are left out are `if_absent`.
inline std::optional<std::array<uint32_t, 3>> ParseTriple(std::string_view text, char separator,
                                                          uint32_t if_absent) {
  std::array<uint32_t, 3> triple = {if_absent, if_absent, if_absent};
  for (uint32_t& item : triple) {
    const size_t end = text.find(separator);
    const std::optional<uint32_t> number = ParseNumber<uint32_t>(text.substr(0, end));
    if (!number) return std::nullopt;
    item = *number;
    if (end == std::string_view::npos) return triple;
    text.remove_prefix(end + 1);
  }
  return std::nullopt;
}

}  // namespace sheen::cli
