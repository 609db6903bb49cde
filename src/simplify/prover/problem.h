#pragma once

#include <map>
#include <span>
#include <vector>

#include "src/base/arena.h"
#include "src/sem/program.h"
#include "src/simplify/graph.h"

namespace sheen::simplify {

// That a scalar bool has this truth.
struct Goal {
  ValueId condition;
  bool truth = true;
};
using Goals = std::span<const Goal>;

// A value for each lane of each variable, in order.
using Assignment = std::vector<sem::Scalar>;

// Expressions over variables, as they were written: nothing in the graph is simplified.
class Problem {
 public:
  explicit Problem(Arena& arena) : graph_(arena) {}

  // `declaration` is a `var` of a scalar or a vector type.
  void AddVariable(const sem::Decl& declaration);
  // `program` has no errors, and outlives the problem.
  ValueId AddExpression(const sem::Program& program, ast::ExprId root);
  // Conditions under which no operation so far would be an error in a const-expression, as a
  // division by zero or a shift that overflows is.
  std::vector<Goal> AddConstExpressionGoals();

  const Graph& graph() const { return graph_; }
  Values variables() const { return variables_; }

 private:
  ValueId AddNode(const sem::Program& program, ast::ExprId id, Values values, ast::ExprId first);

  Graph graph_;
  std::vector<ValueId> variables_;
  std::map<const sem::Decl*, ValueId> variable_by_declaration_;
};

// The values that the goals depend on, in order.
std::vector<ValueId> Cone(const Graph& graph, Goals goals);

}  // namespace sheen::simplify
