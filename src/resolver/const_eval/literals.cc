// The values of literals.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "src/base/float_reading.h"
#include "src/base/format.h"
#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/integers.h"
#include "src/sem/rounding.h"

namespace sheen::resolver {
namespace {

ScalarKind KindOf(ast::LiteralKind kind) {
  using enum ScalarKind;
  constexpr std::array kKinds = {kBool, kAbstractInt, kAbstractFloat, kI32, kU32, kF32, kF16};
  return kKinds[static_cast<size_t>(kind)];
}

// A number without its prefix and suffix.
struct Digits {
  Digits(ScalarKind kind, std::string_view token)
      : is_hex(token.size() > 2 && (token[1] == 'x' || token[1] == 'X')), text(token) {
    if (is_hex) text.remove_prefix(2);
    if (!sem::IsAbstract(kind)) text.remove_suffix(1);
  }

  const char* begin() const { return std::to_address(text.begin()); }
  const char* end() const { return begin() + text.size(); }

  bool is_hex;
  std::string_view text;
};

// Without the point, the exponent, and the zeros at either end.
std::string SignificantDigits(std::string_view text, std::string_view exponent_marks) {
  std::string digits(text.substr(0, text.find_first_of(exponent_marks)));
  std::erase(digits, '.');
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits.erase(0, digits.find_first_not_of('0'));
}

std::optional<int64_t> ReadInt(ScalarKind kind, Digits digits) {
  int64_t value = 0;
  const std::errc error =
      std::from_chars(digits.begin(), digits.end(), value, digits.is_hex ? 16 : 10).ec;
  return error == std::errc() && value <= MaxInt(kind) ? std::optional(value) : std::nullopt;
}

// `value` is the double nearest to `text`. Rounding it again goes wrong only if it is a tie, and
// then the digits decide.
double RoundDecimal(ScalarKind kind, std::string_view text, double value) {
  const auto [below, above] = sem::RoundNeighbourhood(kind, value);
  const double tie = (below + above) / 2;
  if (below == above || value != tie) return sem::RoundTo(kind, value);
  constexpr int kAllDigits = 120;
  std::array<char, kAllDigits + 8> exact;
  const char* end =
      std::to_chars(exact.begin(), exact.end(), tie, std::chars_format::scientific, kAllDigits).ptr;
  const int order =
      SignificantDigits(text, "eE").compare(SignificantDigits({exact.data(), end}, "e"));
  if (order == 0) return sem::RoundTo(kind, tie);
  return order < 0 ? below : above;
}

bool IsExactHex(ScalarKind kind, std::string_view text, double value) {
  constexpr size_t kDigitsInDouble = 13;
  const size_t digits = SignificantDigits(text, "pP").size();
  return digits <= kDigitsInDouble && (value != 0 || digits == 0) &&
         sem::RoundTo(kind, value) == value;
}

std::string Abbreviated(std::string_view token) {
  constexpr size_t kMostToShow = 48;
  return std::string(token.substr(0, kMostToShow)) + (token.size() > kMostToShow ? "..." : "");
}

}  // namespace

Constant ConstEval::Literal(ast::LiteralKind literal_kind, std::string_view text) {
  const ScalarKind kind = KindOf(literal_kind);
  const Type* type = sem::ScalarType(kind);
  if (kind == ScalarKind::kBool) return Constant::FromScalar(type, Scalar::Bool(text == "true"));

  const Digits digits(kind, text);
  if (sem::IsInteger(kind)) {
    const std::optional<int64_t> value = ReadInt(kind, digits);
    return value ? Constant::FromScalar(type, Scalar::Int(*value))
                 : FailToFit(Abbreviated(text), kind);
  }

  double value = ReadDouble(digits.text, digits.is_hex);
  if (value > sem::MaxFloat(kind)) return FailToFit(Abbreviated(text), kind);
  if (kind != ScalarKind::kAbstractFloat) {
    if (!digits.is_hex) {
      value = RoundDecimal(kind, digits.text, value);
    } else if (!IsExactHex(kind, digits.text, value)) {
      return Fail(
          Format("$0 is not exactly an '$1', as a hexadecimal literal with a suffix must be",
                 Abbreviated(text), kind));
    }
  }
  return Constant::FromScalar(type, Scalar::Float(value));
}

}  // namespace sheen::resolver
