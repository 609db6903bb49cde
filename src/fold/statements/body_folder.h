#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "src/analysis/state/invariants.h"
#include "src/analysis/state/junction.h"
#include "src/analysis/state/syntax.h"
#include "src/fold/expressions/expression_folder.h"
#include "src/fold/state/context.h"
#include "src/fold/statistics.h"

namespace sheen::fold {

// Follows control through a function, and gives its body without the code that cannot run. Code
// counts as unreachable only if no path to it is left in the text, so behaviour analysis of the
// result agrees with this pass.
class BodyFolder {
 public:
  struct Result {
    const ast::Block* body = nullptr;
    CalleeSummary summary = {};
    Statistics statistics = {};
  };

  explicit BodyFolder(Context& context)
      : context_(context), expressions_(context), invariants_(context) {}

  ExpressionFolder& expressions() { return expressions_; }

  Result Run(const sem::Function& function, bool finite_math);

 private:
  using Invariants = analysis::Invariants;
  using Junction = analysis::Junction;

  // Where a `break` or a `continue` goes.
  struct Target {
    Junction junction;
    uint32_t jumps = 0;
    uint32_t first_jump = 0;  // Its offset in the source.
  };

  // body_folder.cc. A fold gives the statement to write, or null for none.
  void Attempt(const sem::Function& function, bool finite_math);
  void DeclareUnwrittenPrivates(const sem::Function& function);
  const ast::Stmt* Fold(const ast::Stmt& statement);
  const ast::Stmt* FoldCall(const ast::Stmt& statement, ast::ExprId root);
  const ast::Block* FoldBlock(const ast::Block& block);
  const ast::Block* FoldStatements(const ast::Block& block);
  void FoldDeclaration(const ast::Variable& node);
  const ast::Stmt* FoldAssignment(const ast::AssignStmt& statement);
  const ast::Stmt* FoldUpdate(const ast::Stmt& statement, ast::Operator op, ast::ExprId operand);
  void Write(ast::ExprId target, ValueId value);
  void FoldReturn(const ast::ReturnStmt& statement);
  void Jump(const ast::Stmt& statement, Target& target);
  // Whether a branch on this expression, which has been evaluated, may be taken out.
  bool MayDecide(ast::ExprId root) { return !keeps_branches_ && context_[root].effects == 0; }
  const ast::Block* WithoutBreak(const ast::Block& body, uint32_t breaks);

  // branches.cc
  const ast::Stmt* FoldIf(const ast::IfStmt& statement);
  const ast::Block* FoldBranch(const ast::Block& body, Junction& junction);
  const ast::Stmt* FoldSwitch(const ast::SwitchStmt& statement);
  const ast::Stmt* AsIf(const ast::SwitchStmt& statement,
                        std::span<const ast::SwitchClause> clauses,
                        std::span<const uint32_t> breaks);
  std::vector<ast::SwitchClause> PossibleClauses(const ast::SwitchStmt& statement);

  // loops.cc
  const ast::Stmt* FoldLoop(const ast::Stmt& statement);
  bool NeverEnters(ast::ExprId condition);
  const ast::Stmt* FoldIterations(const ast::Stmt& statement, ast::LoopParts& loop);
  void FoldBodyAndStep(ast::LoopParts& loop, Span span);
  void ForgetSkipped(const ast::Block& body, uint32_t first_continue);
  void LeaveIf(ast::ExprId condition, bool truth);

  Context& context_;
  ExpressionFolder expressions_;
  Invariants invariants_;
  Result result_;
  FlatVector<const ast::Stmt*> statements_;
  // Loops that would lose their last exit, which WGSL forbids, and so keep their dead branches.
  std::set<ast::StmtId> endless_loops_;
  Target* break_ = nullptr;
  Target* continue_ = nullptr;
  uint32_t returns_ = 0;
  bool is_reachable_ = true;
  bool keeps_branches_ = false;
  bool summarises_result_ = false;
};

}  // namespace sheen::fold
