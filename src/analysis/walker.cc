#include "src/analysis/walker.h"

#include <array>
#include <utility>

#include "src/analysis/state/cases.h"
#include "src/analysis/state/inputs.h"
#include "src/analysis/state/syntax.h"

namespace sheen::analysis {

using ast::ExprId;

void Walker::Summarize(const sem::Function& function) {
  Run(function, nullptr);
  // If a driver may end a loop early, control can reach the end without a `return`, and then
  // nothing is known of the result.
  if (!is_reachable_ && result_ && !result_->is_impossible()) values_.SetResult(function, *result_);
}

void Walker::Record(const sem::Function& function, Recorder& recorder) {
  Run(function, &recorder);
  recorder.Commit();
}

// Repeats the walk until every guess about a loop has been proved. The last attempt makes no
// guesses.
void Walker::Run(const sem::Function& function, Recorder* recorder) {
  recorder_ = recorder;
  values_.set_recorder(recorder);
  state_.stores.Find(function);
  invariants_.StartFunction();
  for (uint32_t attempt = 0; attempt == 0 || invariants_.need_another_attempt(); ++attempt) {
    invariants_.StartAttempt(attempt);
    Enter(function);
    Walk(*function.node().body);
  }
}

void Walker::Enter(const sem::Function& function) {
  simplify::Simplifier& simplifier = state_.simplifier;
  simplifier.Reset(/*finite_math=*/false);
  state_.memory.Reset();
  result_.reset();
  is_reachable_ = true;
  if (recorder_ != nullptr) recorder_->StartWalk(function);
  for (const sem::Variable* parameter : function.parameters) {
    std::span<const simplify::Facts> lanes;
    if (recorder_ != nullptr) lanes = recorder_->ArgumentsFor(*parameter);
    const ValueId value = lanes.empty()       ? InputValue(state_, function, *parameter)
                          : lanes.size() == 1 ? simplifier.Opaque(parameter->type, lanes[0])
                                              : simplifier.OpaqueVector(parameter->type, lanes);
    state_.memory.Declare(*parameter, value);
  }
}

ValueId Walker::Evaluate(ExprId root) {
  values_.Evaluate(root);
  return values_.ValueOf(root);
}

void Walker::Walk(const ast::Stmt& statement) {
  if (!is_reachable_) {
    if (recorder_ != nullptr) recorder_->NoteUnreachable(statement);
    return;
  }
  switch (statement.kind) {
    using enum ast::StmtKind;
    case kBlock:
      for (const ast::Stmt* inner : statement.As<ast::Block>().statements) Walk(*inner);
      return;
    case kDeclare:
      return values_.Declare(*statement.As<ast::DeclareStmt>().variable);
    case kAssign:
      return WalkAssignment(statement.As<ast::AssignStmt>());
    case kIncrement:
      return WalkUpdate(statement, statement.As<ast::IncrementStmt>().op, {});
    case kCall:
      return values_.Evaluate(statement.As<ast::CallStmt>().call);
    case kIf:
      return WalkIf(statement.As<ast::IfStmt>());
    case kSwitch:
      return WalkSwitch(statement.As<ast::SwitchStmt>());
    case kLoop:
    case kFor:
    case kWhile:
      return WalkLoop(statement);
    case kBreak:
    case kContinue:
      (statement.kind == kBreak ? break_ : continue_)->Arrive();
      is_reachable_ = false;
      return;
    case kBreakIf:
      return LeaveIf(statement.As<ast::BreakIfStmt>().condition, true);
    case kReturn:
      return WalkReturn(statement.As<ast::ReturnStmt>());
    case kDiscard:  // The invocation goes on as a helper, or on some devices it ends.
      ++returns_;
      return;
    case kConstAssert:
    case kError:
      return;
  }
}

void Walker::WalkAssignment(const ast::AssignStmt& statement) {
  if (statement.op) return WalkUpdate(statement, *statement.op, statement.value);
  if (statement.target) values_.Evaluate(statement.target);
  values_.Evaluate(statement.value);
  if (const PlaceId place = statement.target ? values_.PlaceOf(statement.target) : PlaceId()) {
    state_.memory.Store(place, values_.ValueOf(statement.value));
  }
}

// `target op= operand`, where no operand stands for 1.
void Walker::WalkUpdate(const ast::Stmt& statement, ast::Operator op, ExprId operand) {
  const ExprId target = TargetOf(statement);
  simplify::Simplifier& simplifier = state_.simplifier;
  Memory& memory = state_.memory;
  const sem::Type* type = state_.program[target].type;
  values_.Evaluate(target);
  const size_t mark = memory.Mark();
  if (operand) values_.Evaluate(operand);
  const PlaceId place = values_.PlaceOf(target);
  const bool divides = recorder_ != nullptr && IsIntegerDivision(op, type);
  if (!place && !divides) return;

  // A call in the operand may have written the target.
  const bool is_known = place && memory.Mark() == mark;
  const std::array operands = {
      is_known ? memory.Load(place) : simplifier.Opaque(type),
      operand ? values_.ValueOf(operand) : simplifier.Splat(type, sem::Scalar::Int(1))};
  if (divides) recorder_->NoteDivision(operand, operands[0], operands[1]);
  if (!place) return;
  const sem::OverloadId overload = state_.program.OverloadOf(statement);
  memory.Store(place, IsFollowed(type, state_.trust)
                          ? simplifier.Operator(op, overload, type, operands).value
                          : simplifier.Opaque(type));
}

void Walker::WalkReturn(const ast::ReturnStmt& statement) {
  is_reachable_ = false;
  ++returns_;
  if (!statement.value) return;
  values_.Evaluate(statement.value);
  if (recorder_ != nullptr) return;
  const simplify::Facts facts = state_.simplifier.FactsOf(values_.ValueOf(statement.value));
  result_ = result_ ? Join(*result_, facts) : facts;
}

// Walks one branch of an `if` or a `switch`, and then undoes its stores. It also pops the scope of
// assumptions that the caller pushed for the branch.
void Walker::WalkBranch(const ast::Stmt* body, bool is_possible, Junction& end) {
  const size_t mark = state_.memory.Mark();
  is_reachable_ = is_possible;
  if (body != nullptr) Walk(*body);
  if (is_reachable_) end.Arrive();
  state_.memory.RollBack(mark);
  state_.simplifier.Pop();
}

void Walker::WalkIf(const ast::IfStmt& statement) {
  simplify::Simplifier& simplifier = state_.simplifier;
  Junction end(state_, statement.span);
  // Conditions before the first whose body falls through stay false after the statement.
  ValueId first_to_fall_through;
  bool goes_on = true;
  for (const ast::IfClause& clause : statement.clauses) {
    const ValueId condition = goes_on ? Evaluate(clause.condition) : ValueId();
    simplifier.Push();
    WalkBranch(clause.body, goes_on && simplifier.Assume(condition, true), end);
    if (!first_to_fall_through && end.ways() > 0) {
      first_to_fall_through = condition;
      simplifier.Push();
    }
    goes_on = goes_on && simplifier.Assume(condition, false);
  }
  simplifier.Push();
  WalkBranch(statement.otherwise, goes_on, end);
  if (first_to_fall_through) simplifier.Pop();
  if (first_to_fall_through && end.ways() == 1) simplifier.Assume(first_to_fall_through, true);
  is_reachable_ = end.ways() > 0;
  end.Finish(end.ways() == 2 ? first_to_fall_through : ValueId());
}

void Walker::WalkSwitch(const ast::SwitchStmt& statement) {
  const ValueId selector = Evaluate(statement.selector);
  Junction end(state_, statement.span);
  Junction* const outer = std::exchange(break_, &end);
  for (const ast::SwitchClause& clause : statement.clauses) {
    state_.simplifier.Push();
    WalkBranch(clause.body, AssumeCase(state_, selector, statement, clause), end);
  }
  break_ = outer;
  is_reachable_ = end.ways() > 0;
  end.Finish();
}

void Walker::WalkLoop(const ast::Stmt& statement) {
  simplify::Simplifier& simplifier = state_.simplifier;
  const ast::LoopParts loop = ast::LoopParts::Of(statement);
  if (loop.initializer != nullptr) Walk(*loop.initializer);
  const Span span = RepeatedSpan(statement);
  const Invariants::Hypotheses hypotheses = invariants_.Enter(statement, span);
  Junction exit(state_, span);
  // A `continuing` block sees the declarations of the body, so its variables are merged too.
  Junction next(state_, span, /*is_inside=*/loop.continuing() != nullptr);
  const auto outer = std::pair(std::exchange(break_, &exit), std::exchange(continue_, &next));

  // A driver may end a loop early, so memory safety cannot rest on why it ends.
  const bool may_be_cut_short = state_.trust == Trust::kIntegersOnly;
  if (may_be_cut_short) exit.Arrive();
  simplifier.Push();
  if (loop.condition) LeaveIf(loop.condition, false);
  const uint32_t exits_at_test = may_be_cut_short ? 0 : exit.ways();
  const ValueId test = loop.condition ? values_.ValueOf(loop.condition) : ValueId();
  const uint32_t returns = returns_;
  simplifier.Push();
  Walk(*loop.body);
  if (next.ways() > 0) {
    if (std::exchange(is_reachable_, true)) next.Arrive();
    simplifier.Pop();
    simplifier.Push();
    next.Finish();
  }
  if (loop.step != nullptr) Walk(*loop.step);
  if (is_reachable_) invariants_.Prove(statement, hypotheses);
  if (is_reachable_ && exit.ways() == exits_at_test && returns_ == returns) {
    NoteIfEndless(statement, loop.condition);
  }
  simplifier.Pop();
  simplifier.Pop();

  std::tie(break_, continue_) = outer;
  is_reachable_ = exit.ways() > 0;
  exit.Finish();
  if (exits_at_test == 1 && exit.ways() == 1) simplifier.Assume(test, false);
}

// For a loop that is about to repeat, and that only its condition can end. There may be none.
void Walker::NoteIfEndless(const ast::Stmt& loop, ExprId condition) {
  if (recorder_ == nullptr || !recorder_->finds_faults()) return;
  // The table must keep what holds of the condition on every iteration, the first included.
  values_.set_recorder(nullptr);
  if (!condition || state_.simplifier.Decide(Evaluate(condition)) == true) {
    recorder_->NoteEndless(loop);
  }
  values_.set_recorder(recorder_);
}

void Walker::LeaveIf(ExprId condition, bool truth) {
  simplify::Simplifier& simplifier = state_.simplifier;
  const ValueId value = Evaluate(condition);
  simplifier.Push();
  if (simplifier.Assume(value, truth)) break_->Arrive();
  simplifier.Pop();
  is_reachable_ = simplifier.Assume(value, !truth);
}

}  // namespace sheen::analysis
