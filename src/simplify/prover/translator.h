#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "src/sem/program.h"
#include "src/simplify/prover/problem.h"

namespace sheen::simplify {

// Turns an expression into one value of a problem. It follows calls into the module's functions:
// both sides of a branch are taken and their results chosen by `select`, and loops are unrolled.
// What it cannot follow becomes an unknown value, so the result is never wrong.
class Translator {
 public:
  explicit Translator(Problem& problem) : problem_(problem) {}

  // `root` is in `query`, which has no errors and outlives the problem.
  ValueId Translate(const sem::Program& query, ast::ExprId root);

 private:
  using Memory = std::map<ast::DeclId, ValueId>;

  // The runs that have come to one point of a function.
  struct Runs {
    explicit operator bool() const { return static_cast<bool>(condition); }

    ValueId condition = {};  // Since the function started. No id if there are no such runs.
    Memory memory = {};      // By variable. A function's own id holds its result.
  };
  // A member, a swizzle or an index. Its first operand is left open.
  struct Selection {
    Op op;
    uint32_t detail;
    const sem::Type* type;
    ValueId index;
  };
  // Where a reference or a pointer leads.
  struct Place {
    const sem::Variable* root = nullptr;
    std::vector<Selection> path = {};
  };
  struct Meaning {
    ValueId value = {};
    Place place = {};
  };

  // translator.cc
  Meaning Evaluate(const sem::Program& program, ast::ExprId root);
  Meaning Visit(const sem::Program& program, ast::ExprId id, std::span<const Meaning> operands);
  Meaning VisitName(const sem::Program& program, const sem::Expr& name);
  Meaning VisitSelection(const sem::Program& program, ast::ExprId id,
                         std::span<const Meaning> operands);
  Meaning VisitCall(const sem::Program& program, ast::ExprId id, std::span<const Meaning> operands);
  ValueId Select(ValueId whole, const Selection& selection);
  ValueId Load(const Place& place, const sem::Type* type);
  void Store(const Place& place, ValueId value);
  ValueId WithPart(ValueId whole, std::span<const Selection> path, ValueId part);
  ValueId PartOf(ValueId whole, uint32_t position);
  ValueId Choose(ValueId condition, ValueId if_true, ValueId if_false);
  // Counts work. False once there has been too much.
  bool Spend(size_t steps);

  // translator_statements.cc
  ValueId Call(const sem::Function& callee, std::span<const Meaning> arguments);
  void Execute(const ast::Stmt& statement);
  void ExecuteKind(const ast::Stmt& statement);
  void Declare(const ast::Variable& node);
  void Update(const ast::Stmt& statement, std::optional<ast::Operator> op, ast::ExprId operand);
  void ExecuteIf(const ast::IfStmt& statement);
  void ExecuteSwitch(const ast::SwitchStmt& statement);
  void ExecuteLoop(const ast::Stmt& statement);
  // Takes out of the present runs those for which `condition` is true.
  Runs SplitOff(ValueId condition);
  void Merge(Runs& into, Runs more);
  // Stops following the present runs, which makes their result unknown.
  void GiveUp(std::string reason);

  Problem& problem_;
  const sem::Program* module_ = nullptr;
  std::map<ast::DeclId, Meaning> names_;  // Of parameters, `let`s and read-only variables.
  Runs now_;
  const sem::Function* function_ = nullptr;
  ValueId call_condition_;  // Under which the present function was called.
  Runs* breaks_ = nullptr;
  Runs* continues_ = nullptr;
  Runs* returns_ = nullptr;
  // For each set of runs that was given up: its condition, and why.
  std::vector<std::pair<ValueId, std::string>> given_up_;
  size_t steps_ = 0;
  uint32_t depth_ = 0;
};

}  // namespace sheen::simplify
