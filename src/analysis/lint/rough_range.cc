#include "src/analysis/lint/rough_range.h"

#include <algorithm>

#include "src/simplify/op.h"

namespace sheen::analysis {
namespace {

using ast::Operator;

// Wider than any type, so that FitRange gives up on it.
constexpr RoughRange kUnbounded = {-(int64_t{1} << 40), int64_t{1} << 40};

RoughRange RoughProduct(RoughRange a, RoughRange b) {
  if (a.is_zero() || b.is_zero()) return {};
  RoughRange product;
  if (a.min < 0 || b.min < 0 || __builtin_mul_overflow(a.max, b.max, &product.max)) {
    return kUnbounded;
  }
  product.min = a.min * b.min;
  return product;
}

RoughRange RoughBounds(Operator op, RoughRange a, RoughRange b) {
  const bool are_natural = a.min >= 0 && b.min >= 0;
  const bool is_known_shift = a.min >= 0 && b.is_constant() && b.min >= 0 && b.min < 31;
  switch (op) {
    case Operator::kAdd:
      return {a.min + b.min, a.max + b.max};
    case Operator::kSubtract:
      return {a.min - b.max, a.max - b.min};
    case Operator::kMultiply:
      return RoughProduct(a, b);
    case Operator::kDivide:
      return are_natural && b.min > 0 ? RoughRange{a.min / b.max, a.max / b.min} : kUnbounded;
    case Operator::kRemainder:
      return b.min > 0 ? RoughRange{a.min >= 0 ? 0 : 1 - b.max, b.max - 1} : kUnbounded;
    case Operator::kAnd:
      if (a.min < 0 && b.min < 0) return kUnbounded;
      return {0, std::min(a.min >= 0 ? a.max : b.max, b.min >= 0 ? b.max : a.max)};
    case Operator::kOr:
      if (!are_natural) return kUnbounded;
      return {std::max(a.min, b.min), std::min<int64_t>(a.max + b.max, UINT32_MAX)};
    case Operator::kShiftLeft:
      return is_known_shift ? RoughRange{a.min << b.min, a.max << b.min} : kUnbounded;
    case Operator::kShiftRight:
      return is_known_shift ? RoughRange{a.min >> b.min, a.max >> b.min} : kUnbounded;
    default:
      return kUnbounded;
  }
}

}  // namespace

RoughRange FitRange(sem::ScalarKind kind, RoughRange range) {
  const RoughRange any = RoughRange::Any(kind);
  return range.min >= any.min && range.max <= any.max ? range : any;
}

RoughRange RoughResult(Operator op, sem::ScalarKind kind, RoughRange a, RoughRange b) {
  RoughRange result = RoughBounds(op, a, b);
  result.is_from_setting = a.is_from_setting || b.is_from_setting;
  return FitRange(kind, result);
}

RoughRange Hull(RoughRange a, RoughRange b) {
  return {std::min(a.min, b.min), std::max(a.max, b.max), a.is_from_setting || b.is_from_setting,
          a.reaches_length && b.reaches_length};
}

RoughRange WhereTrue(RoughRange a, Operator comparison, RoughRange b) {
  RoughRange part = a;
  if (comparison == Operator::kNotEqual) {
    if (b.is_constant() && b.min == a.min) ++part.min;
    if (b.is_constant() && b.max == a.max) --part.max;
  } else {
    const bool is_strict = comparison == Operator::kLess || comparison == Operator::kGreater;
    if (comparison != Operator::kLess && comparison != Operator::kLessEqual) {
      part.min = std::max(a.min, b.min + (is_strict ? 1 : 0));
      part.reaches_length |= b.reaches_length;
    }
    if (comparison != Operator::kGreater && comparison != Operator::kGreaterEqual) {
      part.max = std::min(a.max, b.max - (is_strict ? 1 : 0));
    }
  }
  if (part.min != a.min || part.max != a.max) part.is_from_setting |= b.is_from_setting;
  return part;
}

Operator Mirrored(Operator comparison) {
  return simplify::ToOperator(simplify::Mirrored(simplify::ToOp(comparison)));
}

Operator Negated(Operator comparison) {
  using enum Operator;
  switch (comparison) {
    case kEqual:
      return kNotEqual;
    case kNotEqual:
      return kEqual;
    case kLess:
      return kGreaterEqual;
    case kLessEqual:
      return kGreater;
    case kGreater:
      return kLessEqual;
    default:
      return kLess;
  }
}

}  // namespace sheen::analysis
