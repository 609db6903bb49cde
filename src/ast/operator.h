#pragma once

#include <cstdint>
#include <string_view>

namespace sheen::ast {

enum class Operator : uint8_t {
  kNegate,
  kNot,
  kComplement,
  kAddressOf,
  kDereference,

  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kRemainder,
  kAnd,
  kOr,
  kXor,
  kShiftLeft,
  kShiftRight,
  kEqual,
  kNotEqual,
  kLess,
  kLessEqual,
  kGreater,
  kGreaterEqual,
  kLogicalAnd,
  kLogicalOr,
};

constexpr std::string_view ToText(Operator op) {
  constexpr std::string_view kSpellings[] = {
      "-", "!",  "~",  "&",  "*",  "+", "-",  "*", "/",  "%",  "&", "|",
      "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">=", "&&", "||"};
  return kSpellings[static_cast<int>(op)];
}

constexpr bool IsUnary(Operator op) { return op < Operator::kAdd; }
constexpr bool IsComparison(Operator op) {
  return op >= Operator::kEqual && op <= Operator::kGreaterEqual;
}
constexpr bool IsShortCircuit(Operator op) { return op >= Operator::kLogicalAnd; }

// WGSL's precedence is a partial order: some groups do not mix without parentheses.
enum class OperatorGroup : uint8_t {
  kUnary,
  kMultiplicative,
  kAdditive,
  kShift,
  kRelational,
  kBitwise,
  kShortCircuit,
};

constexpr OperatorGroup GroupOf(Operator op) {
  if (IsUnary(op)) return OperatorGroup::kUnary;
  if (op <= Operator::kSubtract) return OperatorGroup::kAdditive;
  if (op <= Operator::kRemainder) return OperatorGroup::kMultiplicative;
  if (op <= Operator::kXor) return OperatorGroup::kBitwise;
  if (op <= Operator::kShiftRight) return OperatorGroup::kShift;
  return IsComparison(op) ? OperatorGroup::kRelational : OperatorGroup::kShortCircuit;
}

// Whether an `inner` expression can be an operand of `outer` on either side, unparenthesised.
constexpr bool BindsTighter(Operator inner, Operator outer) {
  const OperatorGroup inner_group = GroupOf(inner);
  const OperatorGroup outer_group = GroupOf(outer);
  if (inner_group == OperatorGroup::kUnary) return true;
  if (outer_group == OperatorGroup::kShift || outer_group == OperatorGroup::kBitwise) return false;
  return inner_group < outer_group && inner_group != OperatorGroup::kBitwise;
}

// Whether `a inner b outer c` is allowed and means `(a inner b) outer c`.
constexpr bool ChainsInto(Operator inner, Operator outer) {
  const OperatorGroup group = GroupOf(outer);
  if (group <= OperatorGroup::kAdditive) return GroupOf(inner) <= group;
  return BindsTighter(inner, outer) || (inner == outer && group >= OperatorGroup::kBitwise);
}

}  // namespace sheen::ast
