#include "src/simplify/facts/facts.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "src/base/format.h"
#include "src/sem/constant_text.h"
#include "src/simplify/facts/float_transfer.h"

namespace sheen::simplify {
namespace {

using sem::Scalar;
using sem::ScalarKind;

Facts ImpossibleOfKind(ScalarKind kind) {
  Facts facts = {kind};
  if (facts.is_integer()) facts.integer = IntFacts::Impossible(ToIntType(kind));
  if (facts.is_float()) facts.real = FloatFacts::Impossible();
  return facts;
}

std::string ScalarText(ScalarKind kind, Scalar value) {
  return sem::ToText(sem::Constant::FromScalar(sem::ScalarType(kind), value));
}

std::string BoundText(ScalarKind kind, double bound) {
  if (std::isinf(bound)) return bound < 0 ? "-infinity" : "infinity";
  return sem::FloatText(kind, bound + 0.0);
}

// From the highest bit that can be set, with `x` for each that is not known.
std::string BitsText(const IntFacts& facts) {
  std::string text = "bits ";
  for (auto bit = static_cast<int>(std::bit_width(~facts.zeros)) - 1; bit >= 0; --bit) {
    const bool is_known = ((facts.zeros | facts.ones) >> bit & 1) != 0;
    text += is_known ? static_cast<char>('0' + (facts.ones >> bit & 1)) : 'x';
  }
  return text;
}

std::string IntegerText(const IntFacts& facts) {
  std::vector<std::string> parts;
  const IntFacts aligned = IntFacts::Congruent(facts.type, facts.modulus, facts.remainder);
  if (facts.min != aligned.min || facts.max != aligned.max) {
    parts.push_back(Format("in [$0, $1]", facts.min, facts.max));
  }
  if (facts.modulus > 1) {
    parts.push_back(
        Format(facts.remainder == 0 ? "a multiple of $1" : "$0 more than a multiple of $1",
               facts.remainder, facts.modulus));
  }
  const IntFacts implied = Meet(aligned, IntFacts::Between(facts.type, facts.min, facts.max));
  if (implied.zeros != facts.zeros || implied.ones != facts.ones) parts.push_back(BitsText(facts));
  return ListOf(parts);
}

std::string RealText(ScalarKind kind, const FloatFacts& facts) {
  if (facts == FloatFacts{.may_be_nan = false}) return "not NaN";
  return Format("in [$0, $1]$2", BoundText(kind, facts.min), BoundText(kind, facts.max),
                facts.may_be_nan ? ", or NaN" : "");
}

}  // namespace

bool ValueSet::Has(Scalar value) const { return std::ranges::count(values(), value) != 0; }

bool ValueSet::Add(Scalar value) {
  if (Has(value)) return true;
  if (size_ == kCapacity) return false;
  uint32_t place = size_++;
  for (; place > 0 && values_[place - 1].as_int() > value.as_int(); --place) {
    values_[place] = values_[place - 1];
  }
  values_[place] = value;
  return true;
}

Facts Facts::Any(const sem::Type* type) {
  Facts facts = {FactKind(type)};
  if (facts.is_integer()) facts.integer = IntFacts::Any(ToIntType(facts.kind));
  return facts;
}

Facts Facts::Impossible(const sem::Type* type) { return ImpossibleOfKind(FactKind(type)); }

Facts Facts::Of(sem::Constant value) {
  const ScalarKind kind = FactKind(value.type());
  if (kind == ScalarKind::kNone) return {};
  Facts facts = Of(kind, value.lane(0));
  for (uint32_t i = 1; i < value.type()->rows; ++i) facts = Join(facts, Of(kind, value.lane(i)));
  return facts;
}

Facts Facts::Of(ScalarKind kind, Scalar value) {
  if (!sem::IsFloat(kind)) return Of(IntFacts::Exactly(ToIntType(kind), value.as_int()));
  Facts facts = {.kind = kind, .real = {value.as_float(), value.as_float(), false}};
  facts.set.Add(value);
  return facts;
}

// A bool needs no set: its bounds say as much.
Facts Facts::Of(const IntFacts& integer) {
  if (integer.type == kBoolType) return {ScalarKind::kBool, integer};
  Facts facts = {integer.type.is_signed ? ScalarKind::kI32 : ScalarKind::kU32, integer};
  if (integer.is_constant()) facts.set.Add(Scalar::Int(integer.min));
  return facts;
}

// A float between 0 and 0 may be -0 or +0, so it is not a constant.
Facts Facts::Of(ScalarKind kind, const FloatFacts& real) {
  if (real.min == real.max && real.min != 0 && real.is_finite()) {
    return Of(kind, Scalar::Float(real.min));
  }
  return {.kind = kind, .real = real};
}

Facts Facts::Between(const sem::Type* type, int64_t min, int64_t max) {
  const Facts any = Any(type);
  return any.is_integer() ? Of(IntFacts::Between(any.integer.type, min, max)) : any;
}

Facts Facts::Congruent(const sem::Type* type, int64_t modulus, int64_t remainder) {
  const Facts any = Any(type);
  return any.is_integer() ? Of(IntFacts::Congruent(any.integer.type, modulus, remainder)) : any;
}

bool Facts::is_impossible() const {
  return is_integer() ? integer.is_impossible() : real.min > real.max;
}

bool Facts::is_any() const {
  return !set.is_known() && (is_integer() ? integer.is_any() : real == FloatFacts());
}

std::optional<Scalar> Facts::constant() const {
  if (is_integer() && integer.is_constant()) return Scalar::Int(integer.min);
  return set.values().size() == 1 ? std::optional(set.values()[0]) : std::nullopt;
}

bool Facts::Allows(Scalar value) const {
  if (set.is_known()) return set.Has(value);
  if (is_integer()) return integer.Allows(value.as_int());
  const double number = value.as_float();
  return std::isnan(number) ? real.may_be_nan : number >= real.min && number <= real.max;
}

Facts Join(const Facts& a, const Facts& b) {
  if (a.is_impossible()) return b;
  if (b.is_impossible() || a.kind == ScalarKind::kNone) return a;
  Facts result = a.is_integer() ? Facts::Of(Join(a.integer, b.integer))
                                : Facts::Of(a.kind, Join(a.real, b.real));
  if (a.set.is_known() && b.set.is_known()) {
    result.set = a.set;
    const auto add = [&](Scalar value) { return result.set.Add(value); };
    if (!std::ranges::all_of(b.set.values(), add)) result.set = {};
  }
  return result;
}

Facts Meet(const Facts& a, const Facts& b) {
  if (b.is_any() || a == b) return a;
  if (a.is_any()) return b;
  if (!a.set.is_known() && !b.set.is_known()) {
    return a.is_integer() ? Facts::Of(Meet(a.integer, b.integer))
                          : Facts::Of(a.kind, Meet(a.real, b.real));
  }
  Facts result = ImpossibleOfKind(a.kind);
  for (const Scalar value : (a.set.is_known() ? a : b).set.values()) {
    if (a.Allows(value) && b.Allows(value)) result = Join(result, Facts::Of(a.kind, value));
  }
  return result;
}

std::string ToText(const Facts& facts) {
  if (facts.is_any()) return "";
  if (facts.is_impossible()) return "never computed";
  if (const auto value = facts.constant()) return "always " + ScalarText(facts.kind, *value);
  if (!facts.set.is_known()) {
    return facts.is_integer() ? IntegerText(facts.integer) : RealText(facts.kind, facts.real);
  }
  std::vector<Scalar> values(facts.set.values().begin(), facts.set.values().end());
  if (facts.is_float()) std::ranges::sort(values, {}, &Scalar::as_float);
  std::vector<std::string> parts;
  for (const Scalar value : values) parts.push_back(ScalarText(facts.kind, value));
  return "one of " + ListOf(parts);
}

}  // namespace sheen::simplify
