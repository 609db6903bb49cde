#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

// Unlike <cctype>, these do not depend on the host's locale.
namespace sheen {

constexpr char AsciiLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

// In capitals, with zeros before it if it has fewer than `digits`.
inline std::string Hexadecimal(uint32_t number, size_t digits) {
  std::string text;
  for (; number != 0 || text.size() < digits; number /= 16) {
    text.insert(text.begin(), "0123456789ABCDEF"[number % 16]);
  }
  return text;
}

}  // namespace sheen
