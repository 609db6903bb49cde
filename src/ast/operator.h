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
  using enum Operator;
  switch (op) {
    case kNegate:
    case kNot:
    case kComplement:
    case kAddressOf:
    case kDereference:
      return OperatorGroup::kUnary;
    case kMultiply:
    case kDivide:
    case kRemainder:
      return OperatorGroup::kMultiplicative;
    case kAdd:
    case kSubtract:
      return OperatorGroup::kAdditive;
    case kShiftLeft:
    case kShiftRight:
      return OperatorGroup::kShift;
    case kEqual:
    case kNotEqual:
    case kLess:
    case kLessEqual:
    case kGreater:
    case kGreaterEqual:
      return OperatorGroup::kRelational;
    case kAnd:
    case kOr:
    case kXor:
      return OperatorGroup::kBitwise;
    case kLogicalAnd:
    case kLogicalOr:
      break;
  }
  return OperatorGroup::kShortCircuit;
}

constexpr bool IsUnary(Operator op) { return GroupOf(op) == OperatorGroup::kUnary; }
constexpr bool IsComparison(Operator op) { return GroupOf(op) == OperatorGroup::kRelational; }
constexpr bool IsShortCircuit(Operator op) { return GroupOf(op) == OperatorGroup::kShortCircuit; }
// `+ - * / %` with two operands.
constexpr bool IsArithmetic(Operator op) {
  return GroupOf(op) == OperatorGroup::kMultiplicative || GroupOf(op) == OperatorGroup::kAdditive;
}
// Unary `&` and `*`.
constexpr bool IsPointerOperator(Operator op) {
  return op == Operator::kAddressOf || op == Operator::kDereference;
}

// A higher one binds tighter, where two operators may mix at all.
constexpr int PrecedenceOf(Operator op) {
  switch (GroupOf(op)) {
    case OperatorGroup::kUnary:
      return 6;
    case OperatorGroup::kMultiplicative:
      return 5;
    case OperatorGroup::kAdditive:
      return 4;
    case OperatorGroup::kShift:
      return 3;
    case OperatorGroup::kRelational:
      return 2;
    case OperatorGroup::kBitwise:
      return 1;
    case OperatorGroup::kShortCircuit:
      break;
  }
  return 0;
}

// Whether an `inner` expression can be an operand of `outer` on either side, unparenthesised.
constexpr bool BindsTighter(Operator inner, Operator outer) {
  const OperatorGroup outer_group = GroupOf(outer);
  if (IsUnary(inner)) return true;
  if (outer_group == OperatorGroup::kShift || outer_group == OperatorGroup::kBitwise) return false;
  return PrecedenceOf(inner) > PrecedenceOf(outer) && GroupOf(inner) != OperatorGroup::kBitwise;
}

// Whether `a inner b outer c` is allowed and means `(a inner b) outer c`.
constexpr bool ChainsInto(Operator inner, Operator outer) {
  if (IsUnary(outer) || IsArithmetic(outer)) return PrecedenceOf(inner) >= PrecedenceOf(outer);
  const bool repeats = GroupOf(outer) == OperatorGroup::kBitwise || IsShortCircuit(outer);
  return BindsTighter(inner, outer) || (inner == outer && repeats);
}

}  // namespace sheen::ast
