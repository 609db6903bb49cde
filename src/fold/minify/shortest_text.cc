#include "src/fold/minify/shortest_text.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <vector>

#include "src/base/format.h"
#include "src/sem/constant_text.h"

namespace sheen::fold {
namespace {

using sem::ScalarKind;

char SuffixOf(ScalarKind kind) { return kind == ScalarKind::kF16 ? 'h' : ToText(kind).front(); }

// Rewrites a decimal such as `0.50` or `1.5e-7` as `.5` or `15e-8`. A whole number gets a point
// unless it `may_look_whole`.
std::string ShortestDecimal(std::string_view decimal, bool may_look_whole) {
  const size_t e = std::min(decimal.find('e'), decimal.size());
  const size_t point = std::min(decimal.find('.'), e);
  std::string digits(decimal.substr(0, e));
  std::erase(digits, '.');
  int exponent = (e < decimal.size() ? std::atoi(std::string(decimal.substr(e + 1)).c_str()) : 0) -
                 static_cast<int>(digits.size() - point);
  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) return may_look_whole ? "0" : "0.";
  for (; digits.back() == '0'; ++exponent) digits.pop_back();

  const int whole_digits = static_cast<int>(digits.size()) + exponent;
  std::string plain = digits;
  if (exponent >= 0) {
    plain += std::string(exponent, '0') + (may_look_whole ? "" : ".");
  } else {
    plain.insert(0, std::max(-whole_digits, 0), '0').insert(std::max(whole_digits, 0), ".");
  }
  const std::string scientific = Format("$0e$1", digits, exponent);
  return scientific.size() < plain.size() ? scientific : plain;
}

std::optional<ShortText> ShortestScalar(sem::Constant value, Latitude latitude) {
  const ScalarKind kind = value.type()->scalar;
  if (kind == ScalarKind::kBool) return ShortText{sem::ToText(value), sem::kBool};
  const bool has_suffix = latitude == Latitude::kNone && !sem::IsAbstract(kind);
  const std::string suffix(has_suffix ? 1 : 0, SuffixOf(kind));
  if (sem::IsInteger(kind)) {
    // The minus sign is an operator, so the lowest integers have no literals.
    const int64_t number = value.scalar().as_int();
    const int64_t lowest =
        has_suffix ? std::numeric_limits<int32_t>::min() : std::numeric_limits<int64_t>::min();
    if (number == lowest) return std::nullopt;
    return ShortText{std::to_string(number) + suffix,
                     has_suffix ? value.type() : sem::kAbstractInt};
  }
  const double number = value.scalar().as_float();
  std::string text =
      sem::ToWgsl(sem::Constant::FromScalar(value.type(), sem::Scalar::Float(std::abs(number))))
          .value();
  if (!sem::IsAbstract(kind)) text.pop_back();
  const bool may_look_whole =
      has_suffix || (latitude == Latitude::kAny && std::abs(number) <= 0x1p32);
  if (!text.starts_with("0x")) text = ShortestDecimal(text, may_look_whole);
  const sem::Type* abstract =
      text.find_first_of(".ep") == text.npos ? sem::kAbstractInt : sem::kAbstractFloat;
  return ShortText{(number < 0 ? "-" : "") + text + suffix, has_suffix ? value.type() : abstract};
}

std::optional<ShortText> ShortestVector(const sem::Program& program, sem::Constant value,
                                        Latitude latitude) {
  const sem::Type* type = value.type();
  const bool is_typed =
      latitude == Latitude::kNone && !type->is_abstract() && type->scalar != ScalarKind::kBool;
  const std::optional<std::string> name =
      is_typed ? ShortTypeName(program, type) : GeneratorName(type);
  if (!name || program.FindGlobal(*name) != nullptr) return std::nullopt;
  uint32_t count = 1;
  for (uint32_t i = 1; i < type->rows; ++i) {
    if (value.lane(i) != value.lane(0)) count = type->rows;
  }
  if (is_typed && count == 1 && value.lane(0) == sem::Scalar::Int(0))
    return ShortText{*name + "()", type};

  std::vector<std::string> lanes;
  ScalarKind kind =
      type->scalar == ScalarKind::kBool ? ScalarKind::kBool : ScalarKind::kAbstractInt;
  for (uint32_t i = 0; i < count; ++i) {
    // One float is enough to make them all floats.
    const bool must_be_float = !is_typed && latitude != Latitude::kAny && i + 1 == count &&
                               kind != ScalarKind::kAbstractFloat;
    const std::optional<ShortText> lane =
        ShortestScalar(value.element(i), must_be_float ? Latitude::kAbstract : Latitude::kAny);
    if (!lane) return std::nullopt;
    if (lane->type == sem::kAbstractFloat) kind = ScalarKind::kAbstractFloat;
    lanes.push_back(lane->text);
  }
  std::string text = Format("$0($1)", *name, ListOf(lanes));
  std::erase(text, ' ');
  return ShortText{text, is_typed ? type : sem::WithScalar(type, kind)};
}

}  // namespace

std::optional<std::string> ShortTypeName(const sem::Program& program, const sem::Type* type) {
  if (!(type->is_vector() || type->is_matrix()) || type->is_abstract() ||
      type->scalar == ScalarKind::kBool)
    return std::nullopt;
  std::string name = GeneratorName(type) + SuffixOf(type->scalar);
  return program.FindGlobal(name) == nullptr ? std::optional(std::move(name)) : std::nullopt;
}

std::optional<ShortText> ShortestText(const sem::Program& program, sem::Constant value,
                                      Latitude latitude) {
  const sem::Type* type = value.type();
  if (!(type->is_scalar() || type->is_vector()) || sem::HoldsNegativeZero(value))
    return std::nullopt;
  return type->is_scalar() ? ShortestScalar(value, latitude)
                           : ShortestVector(program, value, latitude);
}

}  // namespace sheen::fold
