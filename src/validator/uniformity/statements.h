#pragma once

#include <cstdint>
#include <vector>

#include "src/validator/behaviors.h"
#include "src/validator/uniformity/expressions.h"

namespace sheen::validator::uniformity {

// Builds the graphs of functions (#uniformity-statements).
class StatementAnalysis {
 public:
  StatementAnalysis(State& state, Behaviors& behaviors)
      : state_(state), behaviors_(behaviors), expressions_(state) {}

  // Fills the graph and the requirements, and returns the node of the function's result. Each
  // `ptr<function>` parameter's local is left at what it holds on return.
  Node Build(const sem::Function& function);

 private:
  using Join = LocalValues::Join;

  // An assignment to a local, or a call that may make one.
  struct Write {
    uint32_t offset;
    ast::DeclId local;
  };

  struct CarriedValue {
    ast::DeclId local;
    Node at_loop_start;
  };

  void DeclareParameters(const sem::Function& function);

  // Each takes the control flow before a statement, and returns the control flow after it.
  Node Analyze(const ast::Stmt& statement, Node control_flow);
  Node AnalyzeBlock(const ast::Block& block, Node control_flow);
  Node AnalyzeIf(const ast::IfStmt& statement, Node control_flow);
  Node AnalyzeSwitch(const ast::SwitchStmt& statement, Node control_flow);
  Node AnalyzeLoop(const ast::Stmt& statement, Node control_flow);
  Node AnalyzeBranch(const ast::Block& body, Node control_flow, Join& end);

  void AnalyzeDeclaration(const ast::Variable& node, Node control_flow);
  void AnalyzeAssignment(ast::ExprId target, ast::ExprId value, bool reads_target,
                         Node control_flow);
  void AnalyzeReturn(ast::ExprId value, Node control_flow);
  Node AnalyzeCondition(ast::ExprId condition, Node control_flow);

  // Gives each outer local that `loop` may write a node for its value as an iteration starts.
  std::vector<CarriedValue> CarryWrittenLocals(Span loop, const ast::Block& body);
  void FindWrites();

  State& state_;
  Behaviors& behaviors_;
  ExpressionAnalysis expressions_;
  const sem::Function* function_ = nullptr;
  Node result_;
  // Where `break`, `continue` and `return` lead. The last is null if no caller can see a local.
  Join* on_break_ = nullptr;
  Join* on_continue_ = nullptr;
  Join* on_return_ = nullptr;
  std::vector<Write> writes_;  // Of the function, in source order; found for its first loop.
  bool has_found_writes_ = false;
};

}  // namespace sheen::validator::uniformity
