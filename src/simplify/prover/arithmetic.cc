#include "src/simplify/prover/arithmetic.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <vector>

#include "src/simplify/facts/int_transfer.h"
#include "src/simplify/prover/integers.h"

namespace sheen::simplify {
namespace {

constexpr size_t kMaxValues = 400;

// Describes each integer as a polynomial, and each bool as a formula.
class Translation {
 public:
  explicit Translation(Simplifier& simplifier) : simplifier_(simplifier) {}

  bool Refute(Goals goals, int64_t steps) {
    const std::vector<ValueId> cone = Cone(simplifier_.graph(), goals);
    if (cone.size() > kMaxValues) return false;
    for (const ValueId id : cone) {
      if (!Translate(id)) return true;
    }
    std::vector<FormulaId> all = integers_.definitions();
    for (const Goal& goal : goals) all.push_back(Holds(goal.condition, goal.truth));
    // Cases are split in this order: those of the claim, then those of the values nearest to it.
    std::ranges::reverse(all);
    return formulas_.Refute(all, steps);
  }

 private:
  struct Meaning {
    IntFacts facts;
    Polynomial congruent = {};  // Equal to the value but for wrapping.
    std::optional<Polynomial> exact = {};
    std::array<FormulaId, 2> holds = {};  // Of a bool: that it is false, and that it is true.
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
      if (!meaning.exact || !meaning.exact->is_valid())
        meaning.exact = integers_.Between(meaning.facts.min, meaning.facts.max);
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
                    : Comparison(Op::kGreater, integers_.Between(0, 1));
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
    if (!meaning.exact) meaning.exact = integers_.Wrapped(meaning.congruent, meaning.facts);
    return *meaning.exact;
  }

  Integers::Operand OperandOf(ValueId id) {
    const IntFacts& facts = At(id).facts;
    return {facts.is_constant() ? Polynomial(facts.min) : Exact(id), facts};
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
    const auto divide = [&] {
      return integers_.Divide(OperandOf(operands[0]), OperandOf(operands[1]));
    };
    const auto both = [&] { return integers_.And(OperandOf(operands[0]), OperandOf(operands[1])); };
    // Only the least i32 has a magnitude that does not fit.
    const auto fitted = [&](const Polynomial& value, bool may_negate) {
      return may_negate && first.Allows(-kWrap / 2) ? integers_.Wrapped(value, facts) : value;
    };
    switch (node.op) {
      case Op::kDivide:
        return fitted(divide().quotient, last.Allows(-1));
      case Op::kRemainder:
        return divide().remainder;
      case Op::kAnd:
        return both();
      case Op::kOr:
      case Op::kXor:
        return at(0) + at(1) - both() * (node.op == Op::kOr ? 1 : 2);
      case Op::kShiftRight:
        if (!last.is_constant()) return std::nullopt;
        return integers_.Floor(at(0), int64_t{1} << last.min % 32);
      case Op::kMin:
        return integers_.Min(at(0), at(1));
      case Op::kMax:
        return integers_.Max(at(0), at(1));
      case Op::kClamp:
        return integers_.Min(integers_.Max(at(0), at(1)), at(2));
      case Op::kAbs:
        return fitted(integers_.Max(at(0), 0 - at(0)), true);
      case Op::kSign:
        return integers_.Min(integers_.Max(at(0), -1), 1);
      case Op::kSelect:
        return Chosen(operands[2], at(0), at(1), facts);
      default:
        return std::nullopt;
    }
  }

  Polynomial Chosen(ValueId condition, const Polynomial& if_false, const Polynomial& if_true,
                    const IntFacts& facts) {
    const Polynomial result = integers_.Between(facts.min, facts.max);
    integers_.Define(
        Choice(condition, formulas_.Equal(result, if_false), formulas_.Equal(result, if_true)));
    return result;
  }

  Simplifier& simplifier_;
  Formulas formulas_;
  Integers integers_{formulas_};
  std::map<ValueId, Meaning> meanings_;  // By canonical id.
};

}  // namespace

bool RefuteByArithmetic(Simplifier& simplifier, Goals goals, int64_t steps) {
  return Translation(simplifier).Refute(goals, steps);
}

}  // namespace sheen::simplify
