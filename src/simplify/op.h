#pragma once

#include <cstdint>

#include "src/ast/operator.h"
#include "src/base/enum_set.h"

namespace sheen::simplify {

constexpr uint8_t NumberOf(ast::Operator op) { return static_cast<uint8_t>(op); }

// What a value is made by.
enum class Op : uint8_t {
  // The operators on values, numbered as in ast::Operator.
  kNegate = NumberOf(ast::Operator::kNegate),
  kNot = NumberOf(ast::Operator::kNot),
  kComplement = NumberOf(ast::Operator::kComplement),
  kAdd = NumberOf(ast::Operator::kAdd),
  kSubtract = NumberOf(ast::Operator::kSubtract),
  kMultiply = NumberOf(ast::Operator::kMultiply),
  kDivide = NumberOf(ast::Operator::kDivide),
  kRemainder = NumberOf(ast::Operator::kRemainder),
  kAnd = NumberOf(ast::Operator::kAnd),
  kOr = NumberOf(ast::Operator::kOr),
  kXor = NumberOf(ast::Operator::kXor),
  kShiftLeft = NumberOf(ast::Operator::kShiftLeft),
  kShiftRight = NumberOf(ast::Operator::kShiftRight),
  kEqual = NumberOf(ast::Operator::kEqual),
  kNotEqual = NumberOf(ast::Operator::kNotEqual),
  kLess = NumberOf(ast::Operator::kLess),
  kLessEqual = NumberOf(ast::Operator::kLessEqual),
  kGreater = NumberOf(ast::Operator::kGreater),
  kGreaterEqual = NumberOf(ast::Operator::kGreaterEqual),
  kLogicalAnd = NumberOf(ast::Operator::kLogicalAnd),
  kLogicalOr = NumberOf(ast::Operator::kLogicalOr),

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
inline constexpr int kOpCount = static_cast<int>(Op::kOtherBuiltin) + 1;

using OpSet = EnumSet<Op, uint64_t>;
static_assert(kOpCount <= 64);

inline constexpr OpSet kComparisons = {Op::kEqual,     Op::kNotEqual, Op::kLess,
                                       Op::kLessEqual, Op::kGreater,  Op::kGreaterEqual};
inline constexpr OpSet kOperators =
    kComparisons | OpSet{Op::kNegate,     Op::kNot,        Op::kComplement, Op::kAdd,
                         Op::kSubtract,   Op::kMultiply,   Op::kDivide,     Op::kRemainder,
                         Op::kAnd,        Op::kOr,         Op::kXor,        Op::kShiftLeft,
                         Op::kShiftRight, Op::kLogicalAnd, Op::kLogicalOr};
// On floats, these builtins round nothing.
inline constexpr OpSet kExactBuiltins = {Op::kAbs,      Op::kMin,    Op::kMax,  Op::kClamp,
                                         Op::kSaturate, Op::kSelect, Op::kSign, Op::kFloor,
                                         Op::kCeil,     Op::kRound,  Op::kTrunc};
inline constexpr OpSet kLanewiseBuiltins = kExactBuiltins | OpSet{Op::kFract,
                                                                  Op::kSqrt,
                                                                  Op::kStep,
                                                                  Op::kFma,
                                                                  Op::kSinOrCos,
                                                                  Op::kCountOneBits,
                                                                  Op::kCountLeadingZeros,
                                                                  Op::kCountTrailingZeros,
                                                                  Op::kFirstLeadingBit,
                                                                  Op::kFirstTrailingBit,
                                                                  Op::kReverseBits,
                                                                  Op::kExtractBits,
                                                                  Op::kInsertBits};
inline constexpr OpSet kBuiltins =
    kLanewiseBuiltins | OpSet{Op::kAll,         Op::kAny,         Op::kDot,
                              Op::kBitcast,     Op::kUnpackUnorm, Op::kUnpackSnorm,
                              Op::kUnpackBytes, Op::kOtherBuiltin};

static_assert(kOperators.bits() >> static_cast<int>(Op::kConstant) == 0,
              "the other operations are numbered after the operators");

constexpr bool IsOperator(Op op) { return kOperators.Has(op); }
constexpr bool IsBuiltin(Op op) { return kBuiltins.Has(op); }
constexpr bool IsComparison(Op op) { return kComparisons.Has(op); }
constexpr bool IsShift(Op op) { return op == Op::kShiftLeft || op == Op::kShiftRight; }
// Whether each lane of a vector result comes from the same lane of the operands.
constexpr bool IsLanewise(Op op) {
  constexpr OpSet kLanewise = kOperators | kLanewiseBuiltins | OpSet{Op::kConvert};
  return kLanewise.Has(op);
}

constexpr Op ToOp(ast::Operator op) { return static_cast<Op>(op); }
constexpr ast::Operator ToOperator(Op op) { return static_cast<ast::Operator>(op); }

// On values, `&&` and `||` mean what `&` and `|` do.
constexpr Op Eager(Op op) {
  if (op == Op::kLogicalAnd) return Op::kAnd;
  return op == Op::kLogicalOr ? Op::kOr : op;
}

// Whether `a op b` is `b Mirrored(op) a`, for scalars and vectors.
constexpr bool IsSwappable(Op op) {
  using enum Op;
  constexpr OpSet kSwappable =
      kComparisons | OpSet{kAdd, kMultiply, kAnd, kOr, kXor, kLogicalAnd, kLogicalOr, kMin, kMax};
  return kSwappable.Has(op);
}
constexpr Op Mirrored(Op op) {
  if (op == Op::kLess) return Op::kGreater;
  if (op == Op::kGreater) return Op::kLess;
  if (op == Op::kLessEqual) return Op::kGreaterEqual;
  return op == Op::kGreaterEqual ? Op::kLessEqual : op;
}

}  // namespace sheen::simplify
