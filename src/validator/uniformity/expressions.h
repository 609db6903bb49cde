#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "src/validator/context.h"
#include "src/validator/diagnostic_filters.h"
#include "src/validator/uniformity/graph.h"
#include "src/validator/uniformity/local_values.h"
#include "src/validator/uniformity/summary.h"

namespace sheen::validator::uniformity {

// What the analysis of a module keeps, and reuses from one function to the next.
struct State {
  State(const Context& context, const DiagnosticFilters& filters)
      : context(context),
        filters(filters),
        locals(graph, context.declaration_count()),
        summaries(context.declaration_count()) {}

  const Context& context;
  const DiagnosticFilters& filters;
  Graph graph;
  // The value of a `let`, a parameter or a `var`. For a `ptr<function>` parameter, its contents.
  LocalValues locals;
  std::vector<Requirement> requirements;
  // By DeclId. Null for a function that has an error, or can affect nothing.
  std::vector<const Summary*> summaries;
};

// Adds expressions to the graph (#uniformity-expressions).
//
// An operator's value just depends on its operands, so operators get no nodes: what a subtree
// depends on lies on a stack until a statement or a call needs one node for it all.
class ExpressionAnalysis {
 public:
  explicit ExpressionAnalysis(State& state) : state_(state) {}

  void StartFunction(const sem::Function& function) { first_parameter_ = function.id().next(); }

  // Evaluates `root` under `control_flow`, and leaves what it depends on for Take.
  void Evaluate(ast::ExprId root, Node control_flow);
  // A node that depends on `control_flow` and on all that was evaluated since the last call.
  Node Take(Node control_flow, Step step);
  void Push(Node dependency) { stack_.push_back(dependency); }
  void Discard() { stack_.clear(); }

 private:
  void PushName(const sem::Expr& name);
  void PushContents(ast::ExprId view);
  Node NewSource(Node source, Step origin);
  // Replaces the stack from `height` up with one node, which depends on the control flow too.
  Node Collapse(uint32_t height, Step step);
  uint32_t HeightBefore(ast::ExprId id) const;

  void CallBuiltin(ast::ExprId call);
  void CallUser(ast::ExprId call, const sem::Function& callee);
  void WriteThroughPointers(ast::ExprId call, const Summary& summary);
  // Pops the arguments of `call` into `inputs_`, where the callee's summary looks for them.
  void BindInputs(ast::ExprId call);
  Node Instantiate(const Dependence& dependence, Step step);

  State& state_;
  ast::DeclId first_parameter_;
  ast::ExprId first_;  // Of the expression being evaluated.
  Node control_flow_;
  std::vector<Node> outer_control_flows_;  // Around each `&&` or `||` that is open.
  std::vector<Node> stack_;
  std::vector<uint32_t> heights_;  // Of the stack before each expression, from `first_`.
  std::vector<Node> inputs_;       // By the callee's input nodes.
  std::vector<Node> shared_;       // By the callee's Summary::shared.
};

}  // namespace sheen::validator::uniformity
