#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Words in messages.
namespace sheen::batch {

std::string Join(const auto& words, std::string_view separator) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

inline std::string Quote(std::string_view text) { return "'" + std::string(text) + "'"; }

// As in "1 file" and "2 files".
inline std::string Count(size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace sheen::batch
