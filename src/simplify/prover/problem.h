#pragma once

#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "src/base/arena.h"
#include "src/resolver/const_eval/const_eval.h"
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

// Values over variables, close to how they were written. Only operations on constants and parts of
// constructors are simplified, so that a counter-example can be confirmed without trusting a rule.
class Problem {
 public:
  explicit Problem(Arena& arena)
      : graph_(arena), evaluator_(arena, resolver::ConstEval::Semantics::kRuntime) {}

  // `declaration` is a `var` of a constructible type.
  void AddVariable(const sem::Decl& declaration);
  // A value that may be anything, but that a counter-example cannot choose. `reason` tells a user
  // why a claim that depends on it is undecided.
  ValueId AddUnknown(const sem::Type* type, std::string reason);
  ValueId AddConstant(sem::Constant value) { return graph_.AddConstant(value); }
  ValueId Add(const Operation& operation);
  // Looks up the overload of an operator or a lanewise builtin.
  ValueId Add(Op op, std::initializer_list<ValueId> operands);

  ValueId Number(const sem::Type* type, int64_t value) {
    return graph_.AddSplat(type, sem::Scalar::Int(value));
  }
  ValueId Truth(bool truth) { return Number(sem::kBool, truth ? 1 : 0); }
  // Of scalar bools.
  ValueId Not(ValueId a);
  ValueId And(ValueId a, ValueId b);
  ValueId Or(ValueId a, ValueId b);

  // Conditions under which no operation so far would be an error in a const-expression, as a
  // division by zero or a shift that overflows is.
  std::vector<Goal> AddConstExpressionGoals();

  const Graph& graph() const { return graph_; }
  // The scalars and vectors that the declared variables are made of, in order.
  Values variables() const { return variables_; }
  const std::map<ast::DeclId, ValueId>& declared_variables() const { return declared_variables_; }
  // Null unless AddUnknown made `value`.
  const std::string* ReasonForUnknown(ValueId value) const;

 private:
  ValueId AddVariableParts(const sem::Type* type);

  Graph graph_;
  resolver::ConstEval evaluator_;
  std::vector<ValueId> variables_;
  std::map<ast::DeclId, ValueId> declared_variables_;
  std::map<ValueId, std::string> unknowns_;
};

// The values that the goals depend on, in order.
std::vector<ValueId> Cone(const Graph& graph, Goals goals);

}  // namespace sheen::simplify
