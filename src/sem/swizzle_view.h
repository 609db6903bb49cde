#pragma once

#include <optional>

#include "src/sem/program.h"

namespace sheen::sem {

// Some components of a vector in memory (#swizzle-view-types).
//
// A swizzle of several components is a reference only where that can be told from a value: in the
// target of an assignment, and under an index that makes a call, which runs before the load.
// Anywhere else it is a value, made from the loaded vector.
struct SwizzleView {
  bool has_repeats() const;

  ast::ExprId vector;  // A reference or a pointer to the whole vector.
  Swizzle swizzle;
};

// Of `v.xy`, `v.zyx.xy` or `v.zy.x`, where that is a reference. Nothing for any other expression,
// such as `v.x`.
std::optional<SwizzleView> SwizzleViewOf(const Program& program, ast::ExprId id);

}  // namespace sheen::sem
