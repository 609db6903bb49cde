#include "src/parser/number.h"

namespace sheen::parser {
namespace {

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsLetter(char c, char lower) { return (c | 0x20) == lower; }
constexpr bool IsHexDigit(char c) { return IsDigit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f'); }

template <bool (*kIsDigit)(char)>
const char* SkipDigits(const char* text) {
  while (kIsDigit(*text)) ++text;
  return text;
}

// Stays put unless a whole exponent follows.
const char* SkipExponent(const char* text, char marker) {
  if (!IsLetter(*text, marker)) return text;
  const char* digits = text + (text[1] == '+' || text[1] == '-' ? 2 : 1);
  return IsDigit(*digits) ? SkipDigits<IsDigit>(digits) : text;
}

Number WithFloatSuffix(const char* end) {
  if (*end == 'f') return {end + 1, TokenKind::kF32Literal};
  if (*end == 'h') return {end + 1, TokenKind::kF16Literal};
  return {end, TokenKind::kAbstractFloatLiteral};
}

Number WithIntegerSuffix(const char* end) {
  if (*end == 'i') return {end + 1, TokenKind::kI32Literal};
  if (*end == 'u') return {end + 1, TokenKind::kU32Literal};
  return {end, TokenKind::kAbstractIntLiteral};
}

Number ScanHexadecimal(const char* digits) {
  const char* whole_end = SkipDigits<IsHexDigit>(digits);
  const bool has_point = *whole_end == '.';
  const char* fraction_end = has_point ? SkipDigits<IsHexDigit>(whole_end + 1) : whole_end;
  if (fraction_end - digits == (has_point ? 1 : 0)) {
    return {fraction_end, TokenKind::kNone, "a hexadecimal number needs at least one digit"};
  }
  const char* end = SkipExponent(fraction_end, 'p');
  if (end != fraction_end) return WithFloatSuffix(end);
  if (!has_point) return WithIntegerSuffix(end);
  return {end, TokenKind::kAbstractFloatLiteral,
          *end == 'h' ? "a hexadecimal float needs an exponent, such as 'p0', before its suffix"
                      : nullptr};
}

Number ScanDecimal(const char* digits) {
  const char* whole_end = SkipDigits<IsDigit>(digits);
  const char* fraction_end = *whole_end == '.' ? SkipDigits<IsDigit>(whole_end + 1) : whole_end;
  const char* end = SkipExponent(fraction_end, 'e');
  if (end != whole_end) return WithFloatSuffix(end);
  if (*digits == '0' && end - digits > 1) {
    return {end, TokenKind::kNone, "a whole number cannot start with 0; WGSL has no octal"};
  }
  return *end == 'f' || *end == 'h' ? WithFloatSuffix(end) : WithIntegerSuffix(end);
}

}  // namespace

Number ScanNumber(const char* text) {
  return text[0] == '0' && IsLetter(text[1], 'x') ? ScanHexadecimal(text + 2) : ScanDecimal(text);
}

}  // namespace sheen::parser
