#pragma once

#include <span>

#include "src/fold/expressions/term_builder.h"
#include "src/fold/state/context.h"

namespace sheen::fold {

// Decides how to write each expression, once its value is known and its operands are written.
class Rewriter {
 public:
  explicit Rewriter(Context& context) : context_(context), builder_(context) {}

  TermBuilder& builder() { return builder_; }

  // Notes that `id` is an operation on these operands, as they are written.
  ExprInfo& Combine(ast::ExprId id, std::span<const ast::ExprId> operands);

  // Each returns whether it replaced the expression.
  bool WriteAsConstant(ast::ExprId id);
  bool WriteAsCopy(ast::ExprId id, const sem::Variable& named);
  bool WriteSimplified(ast::ExprId id);
  void WriteAsOperand(ast::ExprId id, ast::ExprId operand);

  // For an operation that stays. Where a rewritten operand could make it an error, the operand goes
  // back to what the author wrote. An empty id stands for a run-time operand of the type `result`.
  void KeepOperation(simplify::Op op, sem::OverloadId overload, const sem::Type* result,
                     std::span<const ast::ExprId> operands);
  // The same, for `target op= operand`.
  void KeepUpdate(sem::OverloadId overload, const sem::Type* target, ast::ExprId operand);
  // For `base[index]`, where `base` is a value. A reference in its place would be loaded after the
  // index is evaluated, and so after the effects of that.
  void KeepLoadBefore(ast::ExprId base, ast::ExprId index);
  void Revert(ast::ExprId id);

  // For an expression that is written as it stands.
  void KeepAsWritten(ast::ExprId id) {
    if (context_.program[id].stage == sem::Stage::kConst) context_.literals.Fold(id);
  }

 private:
  void NoteRewritten(ast::ExprId id);
  bool HasBecomeReference(ast::ExprId id) const;
  // Whether a compiler will know an operand earlier than it did, or may find another value for it.
  bool MayRaiseError(ast::ExprId operand);

  bool AreValid(simplify::Op op, sem::OverloadId overload, const sem::Type* result,
                std::span<const ast::ExprId> operands);

  Context& context_;
  TermBuilder builder_;
};

}  // namespace sheen::fold
