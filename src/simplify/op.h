#pragma once

#include <cstdint>

#include "src/ast/operator.h"

namespace sheen::simplify {

// What a value is made by.
enum class Op : uint8_t {
  // The operators on values, numbered as in ast::Operator.
  kNegate = static_cast<uint8_t>(ast::Operator::kNegate),
  kNot,
  kComplement,
  kAdd = static_cast<uint8_t>(ast::Operator::kAdd),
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

  kConstant,
  kOpaque,  // A parameter, a load, a call, an override or a merge.
  kConstruct,
  kConvert,
  kSwizzle,
  kMember,
  kIndex,

  // The builtins that have facts or rules, and then all the others.
  kAbs,
  kMin,
  kMax,
  kClamp,
  kSaturate,
  kSelect,
  kSign,
  kFloor,
  kCeil,
  kRound,
  kTrunc,
  kFract,
  kSqrt,
  kStep,
  kFma,
  kSinOrCos,
  kCountOneBits,
  kCountLeadingZeros,
  kCountTrailingZeros,
  kFirstLeadingBit,
  kFirstTrailingBit,
  kReverseBits,
  kExtractBits,
  kInsertBits,
  kAll,
  kAny,
  kDot,
  kBitcast,
  kUnpackUnorm,
  kUnpackSnorm,
  kUnpackBytes,
  kOtherBuiltin,
};
static_assert(static_cast<int>(Op::kLogicalOr) == static_cast<int>(ast::Operator::kLogicalOr));

inline constexpr int kOpCount = static_cast<int>(Op::kOtherBuiltin) + 1;

constexpr bool IsOperator(Op op) { return op <= Op::kLogicalOr; }
constexpr bool IsBuiltin(Op op) { return op >= Op::kAbs; }
constexpr Op ToOp(ast::Operator op) { return static_cast<Op>(op); }
constexpr ast::Operator ToOperator(Op op) { return static_cast<ast::Operator>(op); }

constexpr bool IsComparison(Op op) { return op >= Op::kEqual && op <= Op::kGreaterEqual; }
constexpr bool IsShift(Op op) { return op == Op::kShiftLeft || op == Op::kShiftRight; }
// Whether each lane of a vector result comes from the same lane of the operands.
constexpr bool IsLanewise(Op op) {
  return IsOperator(op) || op == Op::kConvert || (op >= Op::kAbs && op <= Op::kInsertBits);
}

// On values, `&&` and `||` mean what `&` and `|` do.
constexpr Op Eager(Op op) {
  if (op == Op::kLogicalAnd) return Op::kAnd;
  return op == Op::kLogicalOr ? Op::kOr : op;
}

// Whether `a op b` is `b Mirrored(op) a`, for scalars and vectors.
constexpr bool IsSwappable(Op op) {
  return op == Op::kAdd || op == Op::kMultiply || (op >= Op::kAnd && op <= Op::kXor) ||
         (op >= Op::kEqual && op <= Op::kLogicalOr) || op == Op::kMin || op == Op::kMax;
}
constexpr Op Mirrored(Op op) {
  if (op == Op::kLess) return Op::kGreater;
  if (op == Op::kGreater) return Op::kLess;
  if (op == Op::kLessEqual) return Op::kGreaterEqual;
  return op == Op::kGreaterEqual ? Op::kLessEqual : op;
}

}  // namespace sheen::simplify
