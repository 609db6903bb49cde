#pragma once

#include <cstdint>
#include <limits>

#include "src/ast/operator.h"
#include "src/sem/type.h"

namespace sheen::analysis {

// A quick estimate of the bounds of an integer, or of every lane of a vector of them. It only
// chooses where to look for faults, so a wrong one can cost time or a warning, but no more.
struct RoughRange {
  static constexpr RoughRange Any(sem::ScalarKind kind) {
    using Signed = std::numeric_limits<int32_t>;
    return kind == sem::ScalarKind::kI32 ? RoughRange{Signed::min(), Signed::max()}
                                         : RoughRange{0, std::numeric_limits<uint32_t>::max()};
  }

  constexpr bool is_empty() const { return min > max; }
  constexpr bool is_constant() const { return min == max; }
  constexpr bool is_zero() const { return min == 0 && max == 0; }

  int64_t min = 0;
  int64_t max = 0;
  // Whether the bounds follow from a setting: a value that the author may change, such as a named
  // constant, an override or an argument. Code that a setting turns off is meant to be off.
  bool is_from_setting = false;
  // Whether it is at least the length of some runtime-sized array.
  bool reaches_length = false;
};

// Of `a op b`, for an arithmetic or bitwise operator whose result has this kind.
RoughRange RoughResult(ast::Operator op, sem::ScalarKind kind, RoughRange a, RoughRange b);
// `range` if it fits the kind, and otherwise any value of the kind.
RoughRange FitRange(sem::ScalarKind kind, RoughRange range);
// Of a value that is in either range.
RoughRange Hull(RoughRange a, RoughRange b);
// The part of `a` in which `a comparison b` can be true. It may be empty.
RoughRange WhereTrue(RoughRange a, ast::Operator comparison, RoughRange b);

// `a comparison b` is `b Mirrored(comparison) a`, and `!(a Negated(comparison) b)`.
ast::Operator Mirrored(ast::Operator comparison);
ast::Operator Negated(ast::Operator comparison);

}  // namespace sheen::analysis
