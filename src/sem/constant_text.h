#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "src/sem/constant.h"
#include "src/sem/type.h"

namespace sheen::sem {

// For people: `vec2(0.1, 2.0)`. Numbers have no suffixes, and the fewest digits that tell them from
// their neighbours. A long value is cut short with `...`.
std::string ToText(Constant value);

// A float of that kind as ToText writes it. It always has a point or an exponent.
std::string FloatText(ScalarKind kind, double value);

// Tint keeps one zero of each type for a whole module, with the sign of the first that it meets. So
// no const-expression is sure to give it -0. This visits every scalar, shared or not.
bool HoldsNegativeZero(Constant value);

// The names that ToWgsl writes. Override them where a declaration shadows or renames one, and give
// an empty text where no name will do.
class Spelling {
 public:
  virtual ~Spelling() = default;

  // Of a concrete, constructible type. By default it is spelled in full.
  virtual std::string TypeName(const Type* type) const;
  // Of `frexp`, `modf`, or a constructor that infers an abstract type: `vec2`, `mat2x2`, `array`.
  virtual std::string PredeclaredName(std::string_view name) const;
};

// An expression of the same type and the same bits. It is a primary expression, or a minus sign and
// a literal. Empty if it would have more than limits::kExpandedScalars scalars or
// limits::kSourceBytes bytes, if it needs a name that `spelling` lacks, or if `value` holds an
// infinity, a NaN, or a result of frexp or modf that a conversion rounded into one that no call
// gives.
std::optional<std::string> ToWgsl(Constant value, const Spelling& spelling = Spelling());

}  // namespace sheen::sem
