#include "src/base/float_reading.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>

// Both round correctly. The standard one is faster, but libc++ lacks it.
#if defined(__cpp_lib_to_chars)
namespace float_library = std;
#else
#include "absl/strings/charconv.h"
namespace float_library = absl;
#endif

namespace sheen {
namespace {

// Tells overflow from underflow, which from_chars reports alike.
bool IsHuge(std::string_view text, bool is_hex) {
  const std::string_view digits = text.substr(0, text.find_first_of(is_hex ? "pP" : "eE"));
  const auto point = static_cast<int64_t>(std::min(digits.find('.'), digits.size()));
  const int64_t places = point - static_cast<int64_t>(digits.find_first_not_of("-0."));
  const std::string_view exponent_text = text.substr(digits.size());
  int64_t exponent = 0;
  for (const char c : exponent_text) {
    if (c >= '0' && c <= '9') exponent = std::min(exponent * 10 + (c - '0'), int64_t{1} << 40);
  }
  if (exponent_text.find('-') != std::string_view::npos) exponent = -exponent;
  return places * (is_hex ? 4 : 1) + exponent > 0;
}

}  // namespace

double ReadDouble(std::string_view text, bool is_hex) {
  using float_library::chars_format;
  double value = 0;
  const auto result = float_library::from_chars(text.data(), text.data() + text.size(), value,
                                                is_hex ? chars_format::hex : chars_format::general);
  if (result.ec == std::errc()) return value;
  return std::copysign(IsHuge(text, is_hex) ? HUGE_VAL : 0, text.starts_with('-') ? -1 : 1);
}

}  // namespace sheen
