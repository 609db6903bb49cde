#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Plain text. Abseil's functions for this are compiled only for the host, not for WebAssembly.
namespace sheen::batch {

std::string Join(const auto& words, std::string_view separator) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

inline std::vector<std::string> Split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    c == separator ? static_cast<void>(parts.emplace_back()) : parts.back().push_back(c);
  }
  return parts;
}

// Replaces each first text of a pair by its second. What is put in is not searched again.
inline std::string ReplaceAll(std::string_view text,
                              const std::vector<std::pair<std::string, std::string>>& pairs) {
  std::string result;
  while (!text.empty()) {
    const auto found =
        std::ranges::find_if(pairs, [&](auto& pair) { return text.starts_with(pair.first); });
    result += found != pairs.end() ? found->second : text.substr(0, 1);
    text.remove_prefix(found != pairs.end() ? found->first.size() : 1);
  }
  return result;
}

template <typename... Args>
std::string Printf(const char* format, Args... args) {
  std::string text(std::snprintf(nullptr, 0, format, args...), '\0');
  std::snprintf(text.data(), text.size() + 1, format, args...);
  return text;
}

inline char AsciiLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
inline std::string AsciiLower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = AsciiLower(c);
  return lower;
}

inline std::string Quote(std::string_view text) { return "'" + std::string(text) + "'"; }

// As in "1 file" and "2 files".
inline std::string Count(size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace sheen::batch
