#include "src/batch/base64.h"

#include <array>
#include <cstdint>

namespace sheen::batch {
namespace {

constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr uint8_t kNotBase64 = 64;

constexpr auto kBase64Values = [] {
  std::array<uint8_t, 256> values = {};
  values.fill(kNotBase64);
  for (uint8_t i = 0; i < 64; ++i) values[static_cast<uint8_t>(kBase64Digits[i])] = i;
  return values;
}();

}  // namespace

std::string EncodeBase64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  char* next = text.data();
  uint32_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<uint8_t>(byte);
    for (count += 8; count >= 6; count -= 6) *next++ = kBase64Digits[bits >> (count - 6) & 63];
  }
  if (count > 0) *next = kBase64Digits[bits << (6 - count) & 63];
  return text;
}

std::optional<std::string> DecodeBase64(std::string_view text) {
  if (text.size() % 4 == 0 && text.ends_with('=')) text.remove_suffix(text.ends_with("==") ? 2 : 1);
  if (text.size() % 4 == 1) return std::nullopt;
  std::string bytes(uint64_t{text.size()} * 3 / 4, '\0');
  char* next = bytes.data();
  uint32_t bits = 0;
  int count = 0;
  for (const char digit : text) {
    const uint8_t value = kBase64Values[static_cast<uint8_t>(digit)];
    if (value == kNotBase64) return std::nullopt;
    bits = bits << 6 | value;
    count += 6;
    if (count < 8) continue;
    count -= 8;
    *next++ = static_cast<char>(bits >> count);
  }
  return bytes;
}

}  // namespace sheen::batch
