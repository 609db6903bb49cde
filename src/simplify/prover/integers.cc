#include "src/simplify/prover/integers.h"

#include <algorithm>
#include <array>

#include "src/simplify/facts/int_transfer.h"

namespace sheen::simplify {
namespace {

// If a value can wrap in no more ways than this, each is a case of its own.
constexpr Wide kMaxWrapCases = 4;

}  // namespace

std::optional<Integers::Bounds> Integers::BoundsOf(const Polynomial& polynomial) const {
  if (!polynomial.is_valid()) return std::nullopt;
  Bounds sum = {0, 0};
  for (const auto& [monomial, coefficient] : polynomial.terms()) {
    Bounds term = {coefficient, coefficient};
    for (const uint32_t unknown : monomial) {
      const std::optional<Bounds>& factor = bounds_[unknown];
      std::array<Wide, 4> corners{};
      for (size_t i = 0; i < corners.size(); ++i) {
        if (!factor || !AddProduct(corners[i], i < 2 ? term.min : term.max,
                                   i % 2 == 0 ? factor->min : factor->max)) {
          return std::nullopt;
        }
      }
      term = {std::ranges::min(corners), std::ranges::max(corners)};
    }
    if (!AddProduct(sum.min, term.min, 1) || !AddProduct(sum.max, term.max, 1)) return std::nullopt;
  }
  return sum;
}

Polynomial Integers::NewUnknown(std::optional<Bounds> bounds) {
  if (bounds && bounds->min == bounds->max) return bounds->min;
  bounds_.push_back(bounds);
  return Polynomial::Unknown(static_cast<uint32_t>(bounds_.size() - 1));
}

Polynomial Integers::Between(Wide min, Wide max) {
  const Polynomial unknown = NewUnknown(Bounds{min, max});
  Define(formulas_.Between(min, unknown, max));
  return unknown;
}

// Polynomials that are equal but for wrapping share their count of wraps, and so come out equal.
Polynomial Integers::Wrapped(const Polynomial& congruent, const IntFacts& facts) {
  const Polynomial reduced = congruent.Reduced(kWrap);
  const auto [entry, is_new] = wrapped_.try_emplace({reduced, facts.type.is_signed});
  if (is_new) {
    std::optional<Bounds> range = BoundsOf(reduced);
    if (range) {
      range = {-FloorDivide(facts.max - range->min, kWrap),
               FloorDivide(range->max - facts.min, kWrap)};
    }
    const Polynomial wraps = NewUnknown(range);
    if (range && range->min < range->max && range->max - range->min < kMaxWrapCases) {
      std::vector<FormulaId> cases;
      for (Wide i = range->min; i <= range->max; ++i) cases.push_back(formulas_.Equal(wraps, i));
      Define(formulas_.Any(cases));
    }
    entry->second = reduced - wraps * kWrap;
  }
  Define(formulas_.Between(facts.min, entry->second, facts.max));
  return entry->second;
}

Polynomial Integers::Min(const Polynomial& a, const Polynomial& b) {
  const auto [entry, is_new] = minima_.try_emplace(std::minmax(a, b));
  Polynomial& result = entry->second;
  if (!is_new) return result;
  const std::optional<Bounds> x = BoundsOf(a);
  const std::optional<Bounds> y = BoundsOf(b);
  result =
      NewUnknown(x && y ? std::optional(Bounds{std::min(x->min, y->min), std::min(x->max, y->max)})
                        : std::nullopt);
  Define(formulas_.All({formulas_.AtMost(result, a), formulas_.AtMost(result, b),
                        formulas_.Any({formulas_.Equal(result, a), formulas_.Equal(result, b)})}));
  return result;
}

Polynomial Integers::Floor(const Polynomial& dividend, int64_t divisor) {
  if (divisor == 1) return dividend;
  const auto [entry, is_new] = floors_.try_emplace({dividend, divisor});
  if (is_new) {
    // Whatever is divided is an i32 or a u32.
    const Bounds range = BoundsOf(dividend).value_or(Bounds{-kWrap, kWrap});
    entry->second = NewUnknown(Bounds{FloorDivide(std::max(range.min, -kWrap / 2), divisor),
                                      FloorDivide(std::min(range.max, kWrap - 1), divisor)});
    Define(formulas_.Between(0, dividend - entry->second * divisor, divisor - 1));
  }
  return entry->second;
}

Integers::Division Integers::Divide(const Operand& a, const Operand& b) {
  if (a.facts.min >= 0 && b.facts.is_constant() && b.facts.min > 0) {
    const Polynomial quotient = Floor(a.value, b.facts.min);
    return {quotient, a.value - quotient * b.facts.min};
  }
  const auto [entry, is_new] = divisions_.try_emplace({a.value, b.value});
  Division& result = entry->second;
  if (!is_new) return result;
  const int64_t limit = std::max(-a.facts.min, a.facts.max);
  const int64_t least_divisor = std::max({b.facts.min, -b.facts.max, int64_t{1}});
  const bool is_natural = a.facts.min >= 0 && b.facts.min >= 0;
  result.quotient = Between(is_natural ? 0 : -limit / least_divisor, limit / least_divisor);
  result.remainder =
      b.facts.Allows(0) ? NewUnknown(Bounds{-limit, limit}) : a.value - result.quotient * b.value;
  Define(DivisionCases(a, b, result));
  return result;
}

// One case for a divisor of zero, and one for each pair of signs.
FormulaId Integers::DivisionCases(const Operand& a, const Operand& b, const Division& result) {
  std::vector<FormulaId> cases;
  if (b.facts.Allows(0)) {
    cases.push_back(
        formulas_.All({formulas_.Equal(b.value, 0), formulas_.Equal(result.quotient, a.value),
                       formulas_.Equal(result.remainder, 0)}));
  }
  const Polynomial rest = a.value - result.quotient * b.value;
  for (const int a_sign : {1, -1}) {
    for (const int b_sign : {1, -1}) {
      if (a_sign > 0 ? a.facts.max < 0 : a.facts.min >= 0) continue;
      if (b_sign > 0 ? b.facts.max <= 0 : b.facts.min >= 0) continue;
      cases.push_back(formulas_.All(
          {formulas_.Between(0, rest * a_sign, b.value * b_sign - 1),
           formulas_.Between(0, result.quotient * a_sign * b_sign, a.value * a_sign),
           formulas_.AtMost(1, b.value * b_sign), formulas_.Equal(result.remainder, rest)}));
    }
  }
  return formulas_.Any(cases);
}

// With a constant, it is a sum over the places where the constant's bits change.
Polynomial Integers::And(const Operand& a, const Operand& b) {
  const IntFacts facts = Transfer(Op::kAnd, a.facts.type, std::array{a.facts, b.facts});
  if (facts.is_constant()) return facts.min;
  if (a.facts.is_constant() && !b.facts.is_constant()) return And(b, a);
  if (b.facts.is_constant()) {
    Polynomial sum;
    for (int64_t bit = 1; bit < kWrap; bit *= 2) {
      const int64_t change = ((b.facts.min & bit) != 0) - ((b.facts.min & bit / 2) != 0);
      if (change != 0) sum = sum + Floor(a.value, bit) * bit * change;
    }
    return sum;
  }
  const auto [entry, is_new] = conjunctions_.try_emplace(std::minmax(a.value, b.value));
  if (is_new) entry->second = Between(facts.min, facts.max);
  for (const Operand* side : {&a, &b}) {
    if (side->facts.min >= 0) Define(formulas_.AtMost(entry->second, side->value));
  }
  return entry->second;
}

}  // namespace sheen::simplify
