#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "src/simplify/op.h"

// The language in which rules are written. The compiler turns each expression into a flat Pattern.
namespace sheen::simplify::pattern {

// A term's scalar type. Each rule is about one subject type at a time.
enum class Sort : uint8_t { kSubject, kBool, kCount, kOfContext };

enum class TermKind : uint8_t {
  kOperation,
  kValue,     // A wildcard that stands for any value.
  kConstant,  // A wildcard that stands for a constant, the same in every lane.
  kLiteral,
  kLowest,   // The least value of the subject type.
  kHighest,  // The greatest.
  kWidth,    // Its number of bits.
  kExact,    // Whether its operand, a sum, a difference or a product, does not wrap.
  kFinite,   // Whether its operand is neither NaN nor infinite.
};

struct Term {
  TermKind kind = TermKind::kLiteral;
  Sort sort = Sort::kOfContext;
  int8_t number = 0;  // A wildcard's slot, a literal's value, or the number of operands.
  Op op = Op::kOpaque;
  uint8_t size = 1;  // Of the term with its operands.

  // Operands follow their operation.
  constexpr const Term* operand(int position) const {
    const Term* term = this + 1;
    for (int i = 0; i < position; ++i) term += term->size;
    return term;
  }
};

inline constexpr int kMaxTerms = 24;
inline constexpr int kSlots = 10;

struct Pattern {
  constexpr Pattern(Term term) : terms{term} {}
  // Also takes `true` and `false`.
  constexpr Pattern(int literal) : terms{Term{.number = static_cast<int8_t>(literal)}} {}

  constexpr const Term* root() const { return terms.data(); }
  constexpr Sort sort() const { return terms[0].sort; }
  // A literal has the sort of the place where it stands.
  constexpr Pattern As(Sort sort) const {
    Pattern result = *this;
    if (terms[0].sort == Sort::kOfContext) result.terms[0].sort = sort;
    return result;
  }

  std::array<Term, kMaxTerms> terms;
};

constexpr Pattern Compose(TermKind kind, Op op, Sort sort,
                          std::initializer_list<Pattern> operands) {
  Pattern result = Term{kind, sort, static_cast<int8_t>(operands.size()), op};
  for (const Pattern& operand : operands) {
    for (int i = 0; i < operand.root()->size; ++i) {
      result.terms.at(result.terms[0].size++) = operand.terms[i];
    }
  }
  return result;
}

constexpr Pattern Apply(Op op, Sort sort, std::initializer_list<Pattern> operands) {
  return Compose(TermKind::kOperation, op, sort, operands);
}

constexpr Sort CommonSort(const Pattern& a, const Pattern& b) {
  return a.As(b.As(Sort::kSubject).sort()).sort();
}

constexpr Pattern Unary(Op op, const Pattern& a) { return Apply(op, a.sort(), {a}); }

constexpr Pattern Binary(Op op, const Pattern& a, const Pattern& b) {
  if (IsShift(op)) return Apply(op, Sort::kSubject, {a.As(Sort::kSubject), b.As(Sort::kCount)});
  const Sort sort = CommonSort(a, b);
  return Apply(op, IsComparison(op) ? Sort::kBool : sort, {a.As(sort), b.As(sort)});
}

// A namespace of its own, so that these short names appear only where rules are written.
namespace words {

using P = const Pattern&;

// Any values of the subject type, constants of it, bools, a shift's count, and constant counts.
// NOLINTBEGIN(readability-identifier-naming)
inline constexpr Pattern x = Term{TermKind::kValue, Sort::kSubject, 0};
inline constexpr Pattern y = Term{TermKind::kValue, Sort::kSubject, 1};
inline constexpr Pattern z = Term{TermKind::kValue, Sort::kSubject, 2};
inline constexpr Pattern c0 = Term{TermKind::kConstant, Sort::kSubject, 3};
inline constexpr Pattern c1 = Term{TermKind::kConstant, Sort::kSubject, 4};
inline constexpr Pattern p = Term{TermKind::kValue, Sort::kBool, 5};
inline constexpr Pattern q = Term{TermKind::kValue, Sort::kBool, 6};
inline constexpr Pattern n = Term{TermKind::kValue, Sort::kCount, 7};
inline constexpr Pattern n0 = Term{TermKind::kConstant, Sort::kCount, 8};
inline constexpr Pattern n1 = Term{TermKind::kConstant, Sort::kCount, 9};
// NOLINTEND(readability-identifier-naming)

inline constexpr Pattern kLowest = Term{TermKind::kLowest, Sort::kSubject};
inline constexpr Pattern kHighest = Term{TermKind::kHighest, Sort::kSubject};
inline constexpr Pattern kWidth = Term{TermKind::kWidth, Sort::kCount};

constexpr Pattern Min(P a, P b) { return Binary(Op::kMin, a, b); }
constexpr Pattern Max(P a, P b) { return Binary(Op::kMax, a, b); }
constexpr Pattern Abs(P a) { return Unary(Op::kAbs, a); }
constexpr Pattern Saturate(P a) { return Unary(Op::kSaturate, a); }
constexpr Pattern Floor(P a) { return Unary(Op::kFloor, a); }
constexpr Pattern Ceil(P a) { return Unary(Op::kCeil, a); }
constexpr Pattern CountOneBits(P a) { return Unary(Op::kCountOneBits, a); }
constexpr Pattern ReverseBits(P a) { return Unary(Op::kReverseBits, a); }
constexpr Pattern Clamp(P a, P low, P high) {
  return Apply(Op::kClamp, a.sort(), {a, low.As(a.sort()), high.As(a.sort())});
}
constexpr Pattern Select(P if_false, P if_true, P condition) {
  const Sort sort = CommonSort(if_false, if_true);
  return Apply(Op::kSelect, sort, {if_false.As(sort), if_true.As(sort), condition});
}
// The conversions `T(p)` and `bool(x)`.
constexpr Pattern Number(P a) { return Apply(Op::kConvert, Sort::kSubject, {a}); }
constexpr Pattern Bool(P a) { return Apply(Op::kConvert, Sort::kBool, {a}); }

// For conditions.
constexpr Pattern Exact(P a) { return Compose(TermKind::kExact, Op::kOpaque, Sort::kBool, {a}); }
constexpr Pattern Finite(P a) { return Compose(TermKind::kFinite, Op::kOpaque, Sort::kBool, {a}); }

}  // namespace words

constexpr Pattern operator-(words::P a) { return Unary(Op::kNegate, a); }
constexpr Pattern operator~(words::P a) { return Unary(Op::kComplement, a); }
constexpr Pattern operator!(words::P a) { return Unary(Op::kNot, a); }
constexpr Pattern operator+(words::P a, words::P b) { return Binary(Op::kAdd, a, b); }
constexpr Pattern operator-(words::P a, words::P b) { return Binary(Op::kSubtract, a, b); }
constexpr Pattern operator*(words::P a, words::P b) { return Binary(Op::kMultiply, a, b); }
constexpr Pattern operator/(words::P a, words::P b) { return Binary(Op::kDivide, a, b); }
constexpr Pattern operator%(words::P a, words::P b) { return Binary(Op::kRemainder, a, b); }
constexpr Pattern operator&(words::P a, words::P b) { return Binary(Op::kAnd, a, b); }
constexpr Pattern operator|(words::P a, words::P b) { return Binary(Op::kOr, a, b); }
constexpr Pattern operator^(words::P a, words::P b) { return Binary(Op::kXor, a, b); }
constexpr Pattern operator<<(words::P a, words::P b) { return Binary(Op::kShiftLeft, a, b); }
constexpr Pattern operator>>(words::P a, words::P b) { return Binary(Op::kShiftRight, a, b); }
constexpr Pattern operator==(words::P a, words::P b) { return Binary(Op::kEqual, a, b); }
constexpr Pattern operator!=(words::P a, words::P b) { return Binary(Op::kNotEqual, a, b); }
constexpr Pattern operator<(words::P a, words::P b) { return Binary(Op::kLess, a, b); }
constexpr Pattern operator<=(words::P a, words::P b) { return Binary(Op::kLessEqual, a, b); }
constexpr Pattern operator>(words::P a, words::P b) { return Binary(Op::kGreater, a, b); }
constexpr Pattern operator>=(words::P a, words::P b) { return Binary(Op::kGreaterEqual, a, b); }
// These match `&` and `|` on bools as well.
constexpr Pattern operator&&(words::P a, words::P b) { return a & b; }
constexpr Pattern operator||(words::P a, words::P b) { return a | b; }

}  // namespace sheen::simplify::pattern
