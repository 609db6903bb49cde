#include "src/simplify/prover/arithmetic.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "src/simplify/int_transfer.h"
#include "src/simplify/prover/formulas.h"

namespace sheen::simplify {
namespace {

constexpr int64_t kArithmeticSteps = 6'000'000;
constexpr size_t kMaxValues = 400;
constexpr Wide kWrap = Wide{1} << 32;

// Describes each integer as a polynomial, and each bool as a formula. Where a polynomial cannot say
// what an operation does, the result is a new unknown, which a formula defines.
class Translation {
 public:
  explicit Translation(Simplifier& simplifier) : simplifier_(simplifier) {}

  bool Refute(Goals goals) {
    const std::vector<ValueId> cone = Cone(simplifier_.graph(), goals);
    if (cone.size() > kMaxValues) return false;
    for (const ValueId id : cone) {
      if (!Translate(id)) return true;
    }
    for (const Goal& goal : goals) definitions_.push_back(Holds(goal.condition, goal.truth));
    // The claim is split first, and then what is nearest to it.
    std::ranges::reverse(definitions_);
    return formulas_.Refute(definitions_, kArithmeticSteps);
  }

 private:
  struct Meaning {
    IntFacts facts;
    Polynomial congruent = {};  // Equal to the value but for wrapping.
    std::optional<Polynomial> exact = {};
    std::array<FormulaId, 2> holds = {};  // Of a bool: that it is false, and that it is true.
  };
  struct Division {
    Polynomial quotient;
    Polynomial remainder;
  };

  Meaning& At(ValueId id) { return meanings_[simplifier_[id].canonical]; }
  FormulaId Holds(ValueId id, bool truth) { return At(id).holds[truth]; }
  bool IsInteger(ValueId id) const {
    return simplifier_[id].type == sem::kI32 || simplifier_[id].type == sem::kU32;
  }

  // Returns false if the value's facts are impossible.
  bool Translate(ValueId id) {
    const Node& node = simplifier_[id];
    if ((node.type != sem::kBool && !IsInteger(id)) || meanings_.contains(node.canonical))
      return true;
    Meaning& meaning = At(id);
    meaning.facts = simplifier_.FactsOf(id).integer;
    if (meaning.facts.is_impossible()) return false;
    if (node.type == sem::kBool) {
      meaning.holds = TranslateBool(node);
    } else if (!TranslateRing(node, meaning)) {
      meaning.exact = TranslateInteger(node, meaning.facts);
      if (!meaning.exact || !meaning.exact->is_valid()) meaning.exact = NewUnknown(meaning.facts);
      meaning.congruent = *meaning.exact;
    }
    return true;
  }

  std::array<FormulaId, 2> TranslateBool(const Node& node) {
    const Values operands = node.operands;
    const Op op = Eager(node.op);
    if (op == Op::kConstant) {
      const Polynomial value = node.data.scalar.as_int();
      return {formulas_.Equal(value, 0), formulas_.Equal(value, 1)};
    }
    if (op == Op::kNot) return {Holds(operands[0], true), Holds(operands[0], false)};
    if (op == Op::kAnd || op == Op::kOr) return {Junction(node, false), Junction(node, true)};
    if (op == Op::kSelect) {
      const auto arms = [&](bool truth) {
        return Choice(operands[2], Holds(operands[0], truth), Holds(operands[1], truth));
      };
      return {arms(false), arms(true)};
    }
    if (IsComparison(op) && simplifier_[operands[0]].type == sem::kBool) {
      const auto is = [&](bool same) {
        return Choice(operands[0], Holds(operands[1], !same), Holds(operands[1], same));
      };
      return {is(op != Op::kEqual), is(op == Op::kEqual)};
    }
    if (IsComparison(op) && IsInteger(operands[0])) {
      return Comparison(op, Exact(operands[0]) - Exact(operands[1]));
    }
    const bool converts = op == Op::kConvert && IsInteger(operands[0]);
    return converts ? Comparison(Op::kNotEqual, Exact(operands[0]))
                    : Comparison(Op::kGreater, NewUnknown(0, 1));
  }

  FormulaId Junction(const Node& node, bool truth) {
    const std::vector parts = {Holds(node.operands[0], truth), Holds(node.operands[1], truth)};
    return (Eager(node.op) == Op::kAnd) == truth ? formulas_.All(parts) : formulas_.Any(parts);
  }

  FormulaId Choice(ValueId condition, FormulaId if_false, FormulaId if_true) {
    return formulas_.Any({formulas_.All({Holds(condition, false), if_false}),
                          formulas_.All({Holds(condition, true), if_true})});
  }

  // Of `difference` to zero.
  std::array<FormulaId, 2> Comparison(Op op, const Polynomial& difference) {
    const auto compares = [&](Orders orders) {
      if (orders == kAtMost) return formulas_.AtMost(difference, 0);
      if (orders == kAtLeast) return formulas_.AtMost(0, difference);
      if (orders == kSame) return formulas_.Equal(difference, 0);
      std::vector<FormulaId> cases;
      if ((orders & kBelow) != 0) cases.push_back(formulas_.Below(difference, 0));
      if ((orders & kAbove) != 0) cases.push_back(formulas_.Below(0, difference));
      return formulas_.Any(cases);
    };
    return {compares(OrdersWhere(op, false) & kOrdered),
            compares(OrdersWhere(op, true) & kOrdered)};
  }

  // The operations that commute with wrapping, which can therefore wait until a value is compared
  // or divided. Returns false for any other.
  bool TranslateRing(const Node& node, Meaning& meaning) {
    if (node.operands.empty() || !IsInteger(node.operands[0])) return false;
    const IntType type = meaning.facts.type;
    const auto constant = [&](int64_t value) {
      return Meaning{IntFacts::Exactly(type, type.Wrap(value)), value,
                     Polynomial(type.Wrap(value))};
    };
    const Meaning& a = At(node.operands[0]);
    const Meaning& b = At(node.operands.back());
    switch (node.op) {
      case Op::kAdd:
      case Op::kSubtract:
      case Op::kMultiply:
        return Combine(node.op, a, b, meaning);
      case Op::kNegate:
        return Combine(Op::kSubtract, constant(0), a, meaning);
      case Op::kComplement:
        return Combine(Op::kSubtract, constant(-1), a, meaning);
      case Op::kShiftLeft:
        return b.facts.is_constant() &&
               Combine(Op::kMultiply, a, constant(int64_t{1} << b.facts.min % 32), meaning);
      case Op::kConvert:
      case Op::kBitcast:
        meaning.congruent = a.congruent;
        if (a.facts.min >= type.min() && a.facts.max <= type.max()) meaning.exact = a.exact;
        return true;
      default:
        return false;
    }
  }

  static bool Combine(Op op, const Meaning& a, const Meaning& b, Meaning& result) {
    const auto apply = [&](const Polynomial& x, const Polynomial& y) {
      return op == Op::kAdd ? x + y : op == Op::kSubtract ? x - y : x * y;
    };
    result.congruent = apply(a.congruent, b.congruent).Reduced(kWrap);
    if (a.exact && b.exact && !MayWrap(op, a.facts, b.facts)) {
      result.exact = apply(*a.exact, *b.exact);
    }
    return result.congruent.is_valid() && (!result.exact || result.exact->is_valid());
  }

  Polynomial Exact(ValueId id) {
    Meaning& meaning = At(id);
    if (!meaning.exact) meaning.exact = Wrapped(meaning.congruent, meaning.facts);
    return *meaning.exact;
  }

  // Polynomials that are equal as rings' elements share their count of wraps, and so stay equal.
  Polynomial Wrapped(const Polynomial& congruent, const IntFacts& facts) {
    const Polynomial reduced = congruent.Reduced(kWrap);
    const auto [entry, is_new] = wrapped_.try_emplace({reduced, facts.type.is_signed});
    if (is_new) entry->second = reduced - Polynomial::Unknown(unknown_count_++) * kWrap;
    Define(formulas_.Between(facts.min, entry->second, facts.max));
    return entry->second;
  }

  std::optional<Polynomial> TranslateInteger(const Node& node, const IntFacts& facts) {
    const Values operands = node.operands;
    if (node.op == Op::kConstant) return Polynomial(facts.min);
    if (node.op == Op::kConvert && simplifier_[operands[0]].type == sem::kBool) {
      return Chosen(operands[0], 0, 1, facts);
    }
    if (operands.empty() || !IsInteger(operands[0])) return std::nullopt;
    const IntFacts& first = At(operands[0]).facts;
    const IntFacts& last = At(operands.back()).facts;
    const auto at = [&](size_t position) { return Exact(operands[position]); };
    switch (node.op) {
      case Op::kDivide: {
        const Polynomial quotient = Divide(operands[0], operands[1]).quotient;
        const bool may_overflow = first.Allows(facts.type.min()) && last.Allows(-1);
        return may_overflow ? Wrapped(quotient, facts) : quotient;
      }
      case Op::kRemainder:
        return Divide(operands[0], operands[1]).remainder;
      case Op::kAnd:
        return Conjunction(operands[0], operands[1]);
      case Op::kOr:
      case Op::kXor:
        return at(0) + at(1) - Conjunction(operands[0], operands[1]) * (node.op == Op::kOr ? 1 : 2);
      case Op::kShiftRight:
        if (!last.is_constant()) return std::nullopt;
        return Floor(at(0), int64_t{1} << last.min % 32);
      case Op::kMin:
      case Op::kMax:
        return Extreme(node.op, at(0), at(1));
      case Op::kClamp:
        return Extreme(Op::kMin, Extreme(Op::kMax, at(0), at(1)), at(2));
      case Op::kAbs: {
        const Polynomial magnitude = Extreme(Op::kMax, at(0), 0 - at(0));
        return first.Allows(facts.type.min()) ? Wrapped(magnitude, facts) : magnitude;
      }
      case Op::kSign:
        return Extreme(Op::kMin, Extreme(Op::kMax, at(0), -1), 1);
      case Op::kSelect:
        return Chosen(operands[2], at(0), at(1), facts);
      default:
        return std::nullopt;
    }
  }

  Polynomial Chosen(ValueId condition, const Polynomial& if_false, const Polynomial& if_true,
                    const IntFacts& facts) {
    const Polynomial result = NewUnknown(facts);
    Define(Choice(condition, formulas_.Equal(result, if_false), formulas_.Equal(result, if_true)));
    return result;
  }

  Polynomial Extreme(Op op, const Polynomial& a, const Polynomial& b) {
    const Polynomial result = Polynomial::Unknown(unknown_count_++);
    for (const Polynomial& side : {a, b}) {
      Define(op == Op::kMin ? formulas_.AtMost(result, side) : formulas_.AtMost(side, result));
    }
    Define(formulas_.Any({formulas_.Equal(result, a), formulas_.Equal(result, b)}));
    return result;
  }

  Polynomial Floor(const Polynomial& dividend, int64_t divisor) {
    if (divisor == 1) return dividend;
    const auto [entry, is_new] = floors_.try_emplace({dividend, divisor});
    if (is_new) {
      entry->second = Polynomial::Unknown(unknown_count_++);
      Define(formulas_.Between(0, dividend - entry->second * divisor, divisor - 1));
    }
    return entry->second;
  }

  // The quotient is the mathematical one, which is too large for the least i32 over -1.
  Division Divide(ValueId dividend, ValueId divisor) {
    const IntFacts& a_facts = At(dividend).facts;
    const IntFacts& b_facts = At(divisor).facts;
    const Polynomial a = Exact(dividend);
    const Polynomial b = b_facts.is_constant() ? Polynomial(b_facts.min) : Exact(divisor);
    if (a_facts.min >= 0 && b_facts.is_constant() && b_facts.min > 0) {
      return {Floor(a, b_facts.min), a - Floor(a, b_facts.min) * b};
    }
    const auto [entry, is_new] = divisions_.try_emplace({a, b});
    Division& division = entry->second;
    if (!is_new) return division;
    const int64_t limit = std::max(-a_facts.min, a_facts.max);
    division.quotient = NewUnknown(a_facts.min >= 0 && b_facts.min >= 0 ? 0 : -limit, limit);
    const Polynomial rest = a - division.quotient * b;
    division.remainder = b_facts.Allows(0) ? Polynomial::Unknown(unknown_count_++) : rest;

    std::vector<FormulaId> cases;
    if (b_facts.Allows(0)) {
      cases.push_back(formulas_.All({formulas_.Equal(b, 0), formulas_.Equal(division.quotient, a),
                                     formulas_.Equal(division.remainder, 0)}));
    }
    for (const int a_sign : {1, -1}) {
      for (const int b_sign : {1, -1}) {
        if ((a_sign > 0 ? a_facts.max < 0 : a_facts.min >= 0)) continue;
        if ((b_sign > 0 ? b_facts.max <= 0 : b_facts.min >= 0)) continue;
        cases.push_back(
            formulas_.All({formulas_.Between(0, rest * a_sign, b * b_sign - 1),
                           formulas_.Between(0, division.quotient * (a_sign * b_sign), a * a_sign),
                           formulas_.Equal(division.remainder, rest)}));
      }
    }
    Define(formulas_.Any(cases));
    return division;
  }

  // `a & b`. With a constant, it is a sum over the places where the constant's bits change.
  Polynomial Conjunction(ValueId a, ValueId b) {
    if (At(a).facts.is_constant()) std::swap(a, b);
    const IntFacts& mask = At(b).facts;
    const IntFacts facts = Transfer(Op::kAnd, mask.type, std::array{At(a).facts, mask});
    if (facts.is_constant()) return facts.min;
    if (mask.is_constant()) {
      Polynomial sum;
      for (int64_t bit = 1; bit < kWrap; bit *= 2) {
        const int change = ((mask.min & bit) != 0) - ((mask.min & bit / 2) != 0);
        if (change != 0) sum = sum + Floor(Exact(a), bit) * (bit * change);
      }
      return sum;
    }
    const Polynomial x = Exact(a);
    const Polynomial y = Exact(b);
    const auto [entry, is_new] = conjunctions_.try_emplace(std::minmax(x, y));
    if (is_new) entry->second = NewUnknown(facts);
    if (At(a).facts.min >= 0) Define(formulas_.AtMost(entry->second, x));
    if (mask.min >= 0) Define(formulas_.AtMost(entry->second, y));
    return entry->second;
  }

  Polynomial NewUnknown(const IntFacts& facts) {
    return facts.is_constant() ? Polynomial(facts.min) : NewUnknown(facts.min, facts.max);
  }
  Polynomial NewUnknown(int64_t min, int64_t max) {
    const Polynomial unknown = Polynomial::Unknown(unknown_count_++);
    Define(formulas_.Between(min, unknown, max));
    return unknown;
  }
  void Define(FormulaId formula) { definitions_.push_back(formula); }

  Simplifier& simplifier_;
  Formulas formulas_;
  std::vector<FormulaId> definitions_;
  uint32_t unknown_count_ = 0;
  std::map<ValueId, Meaning> meanings_;  // By canonical id.
  std::map<std::pair<Polynomial, bool>, Polynomial> wrapped_;
  std::map<std::pair<Polynomial, int64_t>, Polynomial> floors_;
  std::map<std::pair<Polynomial, Polynomial>, Division> divisions_;
  std::map<std::pair<Polynomial, Polynomial>, Polynomial> conjunctions_;
};

}  // namespace

bool RefuteByArithmetic(Simplifier& simplifier, Goals goals) {
  return Translation(simplifier).Refute(goals);
}

}  // namespace sheen::simplify
