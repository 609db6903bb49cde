#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Words and numbers in arguments and messages.
namespace sheen::cli {

inline std::string Join(std::span<const std::string_view> words, std::string_view separator) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

// The number that the whole of `text` spells in decimal, if it fits.
template <typename Number>
std::optional<Number> ParseNumber(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace sheen::cli
