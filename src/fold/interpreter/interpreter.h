#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "src/base/arena.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/program.h"

namespace sheen::fold {

// Runs a function on constants, within a budget of steps. It gives up on anything but the
// function's own memory and the operations that ConstEval defines.
class Interpreter {
 public:
  // Results live in `arena`.
  Interpreter(const sem::Program& program, Arena& arena);

  // Gives no value if it gives up.
  sem::Constant Call(const sem::Function& function, std::span<const sem::Constant> arguments);

  // Runs a loop on the variables that have been bound. Returns whether it came to the statement
  // after the loop.
  void Bind(const sem::Variable& variable, sem::Constant value);
  bool RunLoop(const ast::Stmt& loop) { return Start(loop) == Flow::kNext; }
  sem::Constant ValueOf(const sem::Variable& variable) const {
    return variables_[variable.id().index()].value;
  }

  // How often it has given up because the module's budget, and not the call's, ran out.
  uint32_t exhaustions() const { return exhaustions_; }

 private:
  enum class Flow : uint8_t { kNext, kBreak, kContinue, kReturn, kFailure };
  // A variable, or a part of one.
  struct Path {
    const Path* parent;      // Null for the whole variable.
    uint32_t position;       // Within the parent, or else the variable's DeclId.
    sem::Swizzle view = {};  // In place of `position`, if it has components.
  };
  // What an expression or a name stands for.
  struct Cell {
    sem::Constant value = {};
    const Path* path = nullptr;
  };

  Cell& operator[](ast::ExprId id) { return expressions_[id.index()]; }
  bool Spend(uint64_t steps);

  // statements.cc
  Flow Start(const ast::Stmt& statement);
  Flow Execute(const ast::Stmt& statement);
  Flow Dispatch(const ast::Stmt& statement);
  Flow ExecuteIf(const ast::IfStmt& statement);
  Flow ExecuteSwitch(const ast::SwitchStmt& statement);
  Flow ExecuteLoop(const ast::Stmt& statement);
  bool Declare(const ast::Variable& node);
  bool Assign(const ast::AssignStmt& statement);
  bool Update(const Path& path, sem::Constant old, const ast::Stmt& statement,
              sem::Constant operand);

  // expressions.cc
  sem::Constant Evaluate(ast::ExprId root) {
    return Run(root) ? (*this)[root].value : sem::Constant();
  }
  bool Run(ast::ExprId root);
  bool Visit(ast::ExprId id);
  const Path* PathOf(ast::ExprId id);
  const Path* ViewOf(const Path& base, sem::Swizzle lanes);
  sem::Constant Compute(ast::ExprId id);
  bool Invoke(ast::ExprId call);
  std::optional<uint32_t> PositionOf(ast::ExprId access);
  sem::Constant Load(const Path& path);
  bool Store(const Path& path, sem::Constant value);

  const sem::Program& program_;
  const ast::Expressions& syntax_;
  Arena& arena_;
  resolver::ConstEval eval_;
  // WGSL has no recursion, so one cell for each is enough. Both are made on first use.
  std::vector<Cell> expressions_;
  std::vector<Cell> variables_;
  std::vector<sem::Constant> operands_;
  sem::Constant result_;
  uint64_t module_steps_;
  uint64_t steps_ = 0;
  uint32_t depth_ = 0;
  uint32_t exhaustions_ = 0;
};

}  // namespace sheen::fold
