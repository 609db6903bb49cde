// `loop`, `for` and `while`.

#include <utility>

#include "src/fold/statements/body_folder.h"
#include "src/fold/statements/constant_loop.h"

namespace sheen::fold {

const ast::Stmt* BodyFolder::FoldLoop(const ast::Stmt& statement) {
  if (const ast::Block* outcome =
          keeps_branches_ ? nullptr : RunConstantLoop(context_, expressions_.runner(), statement)) {
    ++result_.statistics.branches;
    return outcome;
  }
  ast::LoopParts loop = ast::LoopParts::Of(statement);
  expressions_.summary().has_effects |= analysis::MayNeverEnd(statement);
  const size_t scope = context_.scope.Open();
  if (loop.initializer != nullptr) loop.initializer = Fold(*loop.initializer);

  const ast::Stmt* folded = nullptr;
  if (!loop.condition || !NeverEnters(loop.condition)) {
    const bool outer = keeps_branches_;
    keeps_branches_ |= endless_loops_.contains(statement.id);
    folded = FoldIterations(statement, loop);
    keeps_branches_ = outer;
  } else {
    ++result_.statistics.branches;
    if (loop.initializer != nullptr) {
      ast::Block& block = context_.draft.BlockAround(loop.initializer, statement);
      block.attributes = loop.attributes;
      folded = &block;
    }
  }
  context_.scope.Close(scope);
  return folded;
}

bool BodyFolder::NeverEnters(ast::ExprId condition) {
  const size_t mark = context_.memory.Mark();
  const ValueId value = expressions_.ValueOf(condition);
  const bool is_false = MayDecide(condition) && context_.simplifier.Decide(value) == false;
  context_.memory.RollBack(mark);
  context_.draft.patch.Restore(context_.syntax.Subtree(condition));
  return is_false;
}

const ast::Stmt* BodyFolder::FoldIterations(const ast::Stmt& statement, ast::LoopParts& loop) {
  const Span span = analysis::RepeatedSpan(statement);
  const Invariants::Hypotheses hypotheses = invariants_.Enter(statement, span);
  const uint32_t returns_before = returns_;
  Target exit{Junction(context_, span)};
  Target* const outer = std::exchange(break_, &exit);
  context_.simplifier.Push();
  if (loop.condition) LeaveIf(loop.condition, false);
  FoldBodyAndStep(loop, span);
  const bool repeats = is_reachable_;
  if (repeats) invariants_.Prove(statement, hypotheses);
  context_.simplifier.Pop();  // The one that FoldBodyAndStep leaves.
  context_.simplifier.Pop();
  break_ = outer;

  const bool is_endless = exit.jumps == 0 && returns_ == returns_before;
  if (is_endless) endless_loops_.insert(statement.id);
  is_reachable_ = exit.jumps > 0 || is_endless;
  exit.junction.Finish();
  if (loop.condition && exit.jumps == 1 && exit.junction.ways() == 1) {
    context_.simplifier.Assume(context_.ValueOf(loop.condition), false);
  }

  if (!repeats && statement.Is<ast::LoopStmt>() && loop.attributes.empty()) {
    if (const ast::Block* block = WithoutBreak(*loop.body, exit.jumps)) {
      ++result_.statistics.branches;
      return block;
    }
  }
  return &context_.draft.Copy(statement, loop);
}

// Leaves a scope of assumptions open: those under which the loop repeats.
void BodyFolder::FoldBodyAndStep(ast::LoopParts& loop, Span span) {
  // A `continuing` block sees the declarations of the body, so its variables are merged too.
  const bool has_continuing = loop.continuing() != nullptr;
  Target next{Junction(context_, span, has_continuing)};
  Target* const outer = std::exchange(continue_, &next);
  const size_t scope = context_.scope.Open();
  context_.simplifier.Push();
  loop.body = FoldStatements(*loop.body);
  continue_ = outer;
  if (next.jumps > 0) {
    if (std::exchange(is_reachable_, true)) next.junction.Arrive();
    context_.simplifier.Pop();
    context_.simplifier.Push();
    next.junction.Finish();
    ForgetSkipped(*loop.body, next.first_jump);
  }
  if (!has_continuing) context_.scope.Close(scope);
  if (loop.step != nullptr) {
    result_.statistics.statements += is_reachable_ ? 0 : 1;
    loop.step = is_reachable_ ? Fold(*loop.step) : nullptr;
  }
  context_.scope.Close(scope);
}

// A `continuing` block may not use a declaration that a `continue` skips.
void BodyFolder::ForgetSkipped(const ast::Block& body, uint32_t first_continue) {
  for (const ast::Stmt* statement : body.statements) {
    const auto* declare = statement->TryAs<ast::DeclareStmt>();
    if (declare == nullptr || declare->span.begin < first_continue) continue;
    context_.memory.Declare(context_.program[*declare->variable], {});
  }
}

// The exit stays in the text even if it cannot be taken, so what follows the loop stays reachable.
void BodyFolder::LeaveIf(ast::ExprId condition, bool truth) {
  simplify::Simplifier& simplifier = context_.simplifier;
  const ValueId value = expressions_.ValueOf(condition);
  ++break_->jumps;
  simplifier.Push();
  if (simplifier.Assume(value, truth)) break_->junction.Arrive();
  simplifier.Pop();
  simplifier.Assume(value, !truth);
}

}  // namespace sheen::fold
