#include "src/reflect/host_names.h"

#include <algorithm>
#include <charconv>
#include <unordered_set>
#include <utility>
#include <vector>

#include "src/base/format.h"
#include "src/base/utf8.h"

namespace sheen::reflect {
namespace {

// WGSL compares names by code point, but C and Rust normalise them first. No run of these letters
// is changed by that, and every host language allows them anywhere in a name.
constexpr std::pair<char32_t, char32_t> kPortableLetters[] = {
    {0x0000, 0x007f},  // ASCII
    {0x00c0, 0x017f},  // Latin
    {0x0391, 0x03ce},  // Greek
    {0x0400, 0x0481},  // Cyrillic
    {0x3041, 0x3096},  // Hiragana
    {0x30a1, 0x30fa},  // Katakana
    {0x30fc, 0x30fc},  // Their mark of a long vowel
    {0x4e00, 0x9fa5},  // Han
    {0xac00, 0xd7a3},  // Hangul
};

// Writes each other code point as `u`, its number in hexadecimal, and `_`.
std::string WithPortableLetters(std::string_view name) {
  std::string portable;
  while (!name.empty()) {
    const CodePoint letter = DecodeUtf8(name);
    const auto holds = [&](auto range) {
      return letter.value >= range.first && letter.value <= range.second;
    };
    if (std::ranges::any_of(kPortableLetters, holds)) {
      portable += name.substr(0, letter.length);
    } else {
      char digits[8];
      const char* end = std::to_chars(digits, digits + 8, uint32_t{letter.value}, 16).ptr;
      portable += Format("u$0_", std::string_view(digits, end));
    }
    name.remove_prefix(letter.length);
  }
  return portable;
}

}  // namespace

bool IsAmong(std::string_view words, std::string_view name) {
  return words.find(Format(" $0 ", name)) != std::string_view::npos;
}

void EscapeNames(std::span<std::string* const> names, IsReserved is_reserved) {
  std::unordered_set<std::string> taken;
  const auto claim = [&](const std::string& name) {
    return !is_reserved(name) && taken.insert(name).second;
  };
  std::vector<std::string*> illegal;
  for (std::string* name : names) {
    if (WithPortableLetters(*name) != *name || !claim(*name)) illegal.push_back(name);
  }
  size_t clashes = 1;
  for (std::string* name : illegal) {
    std::string stem = WithPortableLetters(*name);
    if (stem == *name || is_reserved(stem)) {
      // No suffix helps a name that is reserved for how it begins.
      stem = is_reserved(stem + '_') ? "wgsl" + stem : stem + '_';
    }
    *name = stem;
    while (!claim(*name)) *name = Format("$0$1", stem, ++clashes);
  }
}

}  // namespace sheen::reflect
