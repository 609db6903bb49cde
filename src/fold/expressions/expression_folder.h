#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "src/fold/expressions/constant_runner.h"
#include "src/fold/expressions/rewriter.h"
#include "src/fold/state/context.h"

namespace sheen::fold {

// Works out the values of expressions, in evaluation order, and has each rewritten.
class ExpressionFolder {
 public:
  // A call whose only effect is to give `target`, which is a variable's name, a constant.
  struct KnownWrite {
    ast::ExprId call;
    ast::ExprId target;
    sem::Constant value;
  };

  explicit ExpressionFolder(Context& context)
      : context_(context), rewriter_(context), runner_(context.program, context.draft.arena) {}

  Rewriter& rewriter() { return rewriter_; }
  // Of the function so far.
  CalleeSummary& summary() { return summary_; }
  ConstantRunner& runner() { return runner_; }

  const KnownWrite& last_known_write() const { return last_known_write_; }

  const ExprInfo& Evaluate(ast::ExprId root);
  ValueId ValueOf(ast::ExprId root) {
    Evaluate(root);
    return context_.ValueOf(root);
  }

  // Starts a function.
  void Reset() {
    rewriter_.builder().Reset();
    summary_ = {};
    last_known_write_ = {};
  }

 private:
  using Ids = std::span<const ast::ExprId>;

  // Returns the last expression that is dealt with, as `&&` and `||` may skip some.
  ast::ExprId StartShortCircuit(ast::ExprId left);
  void EndShortCircuit(ast::ExprId id, Ids operands);

  void Visit(ast::ExprId id);
  void VisitName(ast::ExprId id);
  bool IsCopy(const sem::Variable& variable) const;
  void VisitAccess(ast::ExprId id, Ids operands);
  void VisitReference(ast::ExprId id, Ids operands);
  void VisitOperator(ast::ExprId id, Ids operands);
  void VisitCall(ast::ExprId id, Ids arguments);
  void VisitUserCall(ast::ExprId id, Ids arguments);
  void ApplyEffects(const CalleeSummary& callee, Ids arguments);
  // Runs a call whose arguments are known, and returns whether it could.
  bool Interpret(ast::ExprId call, Ids arguments);
  void Read(ast::ExprId id, ValueId value);

  simplify::Values ValuesOf(Ids operands);
  void Finish(ast::ExprId id, simplify::Op op, Ids operands, simplify::Result result);

  Context& context_;
  Rewriter rewriter_;
  ConstantRunner runner_;
  CalleeSummary summary_;
  KnownWrite last_known_write_;
  std::vector<ValueId> values_;
  uint16_t guards_ = 0;
};

}  // namespace sheen::fold
