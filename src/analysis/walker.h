#pragma once

#include <optional>

#include "src/analysis/expression_values.h"
#include "src/analysis/recorder.h"
#include "src/analysis/state/invariants.h"
#include "src/analysis/state/junction.h"
#include "src/analysis/state/state.h"

namespace sheen::analysis {

// Follows control through functions, one at a time.
class Walker {
 public:
  explicit Walker(State& state) : state_(state), values_(state), invariants_(state) {}

  // Learns what the function returns for any arguments, for the walks of its callers.
  void Summarize(const sem::Function& function);
  // Tells `recorder` what holds in the function. The function's callers must be recorded first.
  void Record(const sem::Function& function, Recorder& recorder);

 private:
  void Run(const sem::Function& function, Recorder* recorder);
  void Enter(const sem::Function& function);

  void Walk(const ast::Stmt& statement);
  void WalkAssignment(const ast::AssignStmt& statement);
  void WalkUpdate(const ast::Stmt& statement, ast::Operator op, ast::ExprId operand);
  void WalkReturn(const ast::ReturnStmt& statement);
  void WalkIf(const ast::IfStmt& statement);
  void WalkSwitch(const ast::SwitchStmt& statement);
  void WalkBranch(const ast::Stmt* body, bool is_possible, Junction& end);
  void WalkLoop(const ast::Stmt& statement);
  void NoteIfEndless(const ast::Stmt& loop, ast::ExprId condition);
  void LeaveIf(ast::ExprId condition, bool truth);
  ValueId Evaluate(ast::ExprId root);

  State& state_;
  ExpressionValues values_;
  Invariants invariants_;
  Recorder* recorder_ = nullptr;  // Null for a summary.
  Junction* break_ = nullptr;
  Junction* continue_ = nullptr;
  std::optional<simplify::Facts> result_;  // Over the `return` statements so far.
  uint32_t returns_ = 0;  // How many `return` and `discard` statements were reached.
  bool is_reachable_ = true;
};

}  // namespace sheen::analysis
