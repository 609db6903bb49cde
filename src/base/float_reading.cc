#include "src/base/float_reading.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

// All three round correctly. The standard one is the fastest, but libc++ lacks it.
#if defined(__cpp_lib_to_chars)
namespace float_library = std;
#elif !defined(__wasm__)
#include "absl/strings/charconv.h"
namespace float_library = absl;
#endif

namespace sheen {

#if defined(__wasm__)

namespace {

// `digits / scale`, rounded once.
double RoundedQuotient(uint64_t digits, uint64_t scale) {
  if ((digits | scale) >> 53 == 0 || digits == 0) {
    return static_cast<double>(digits) / static_cast<double>(scale);
  }
  // The quotient then has at least 63 bits, so its lowest can stand for the remainder.
  const int shift = std::countl_zero(digits) + 63 - std::countl_zero(scale);
  const auto dividend = static_cast<unsigned __int128>(digits) << shift;
  const auto quotient = static_cast<uint64_t>(dividend / scale);
  const bool is_exact = static_cast<unsigned __int128>(quotient) * scale == dividend;
  return std::ldexp(static_cast<double>(quotient | (is_exact ? 0 : 1)), -shift);
}

// Nothing unless it has no exponent, and its first 19 digits decide its value.
std::optional<double> ReadPlainDecimal(std::string_view text) {
  constexpr size_t kMostDigits = 19;
  if (text.starts_with("0.")) text.remove_prefix(1);
  if (std::min(text.find('.'), text.size()) > kMostDigits ||
      text.find_first_not_of("0123456789.") != std::string_view::npos) {
    return std::nullopt;
  }
  uint64_t digits = 0;
  uint64_t scale = 0;  // Until the point.
  for (const char c : text.substr(0, kMostDigits + 1)) {
    scale = c == '.' ? 1 : scale * 10;
    if (c != '.') digits = digits * 10 + (c - '0');
  }
  const double value = RoundedQuotient(digits, std::max<uint64_t>(scale, 1));
  const bool is_cut = text.size() > kMostDigits + 1;
  if (is_cut && value != RoundedQuotient(digits + 1, scale)) return std::nullopt;
  return value;
}

}  // namespace

// There is only one locale here. strtod works in 128-bit floats, which are slow.
double ReadDouble(std::string_view text, bool is_hex) {
  if (const std::optional<double> plain = is_hex ? std::nullopt : ReadPlainDecimal(text)) {
    return *plain;
  }
  std::string spelling(text);
  if (is_hex) spelling.insert(text.starts_with('-') ? 1 : 0, "0x");
  return std::strtod(spelling.c_str(), nullptr);
}

#else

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

#endif

}  // namespace sheen
