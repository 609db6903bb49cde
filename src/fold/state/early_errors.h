#pragma once

#include <span>

#include "src/base/arena.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/expression.h"
#include "src/simplify/op.h"

namespace sheen::fold {

// An operand as a compiler will see it.
struct WrittenOperand {
  const sem::Type* type = nullptr;
  sem::Stage stage = sem::Stage::kRuntime;
  sem::Constant value = {};  // Of a const-expression.
};

// An operation that is harmless at run time, such as `x / zero`, can be an error once an operand is
// known at shader creation or at pipeline creation.
class EarlyErrors {
 public:
  explicit EarlyErrors(Arena& arena) : eval_(arena) {}

  // Whether the operation is valid, and means the same, whatever values the overrides get.
  bool IsAlwaysValid(simplify::Op op, sem::OverloadId overload, const sem::Type* result,
                     std::span<const WrittenOperand> operands);

 private:
  bool PassesPartialCheck(sem::OverloadId overload, std::span<const WrittenOperand> operands);

  resolver::ConstEval eval_;
};

}  // namespace sheen::fold
