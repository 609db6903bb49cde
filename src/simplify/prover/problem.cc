#include "src/simplify/prover/problem.h"

#include <algorithm>
#include <array>
#include <utility>

#include "src/simplify/composites.h"
#include "src/simplify/facts/facts.h"
#include "src/simplify/operations.h"

namespace sheen::simplify {
namespace {

// States what a const-expression asks of one lane of an integer operation.
class Preconditions {
 public:
  Preconditions(Graph& graph, std::vector<Goal>& goals) : graph_(graph), goals_(goals) {}

  void Add(const Node& node, uint32_t lane) {
    const auto at = [&](size_t position) { return graph_.AddLane(node.operands[position], lane); };
    if (node.op == Op::kDivide || node.op == Op::kRemainder) {
      AddDivision(at(0), at(1));
    } else if (IsShift(node.op)) {
      Require(Op::kLess, at(1), Number(sem::kU32, 32));
      if (node.op == Op::kShiftRight) return;
      Require(Op::kEqual, Make(Op::kShiftRight, Make(node.op, at(0), at(1)), at(1)), at(0));
    } else if (node.op == Op::kClamp) {
      Require(Op::kLessEqual, at(1), at(2));
    } else if (node.op == Op::kExtractBits || node.op == Op::kInsertBits) {
      const Values range = node.operands.last(2);
      Require(Op::kLessEqual, range[0], Number(sem::kU32, 32));
      Require(Op::kLessEqual, range[1], Make(Op::kSubtract, Number(sem::kU32, 32), range[0]));
    }
  }

 private:
  void AddDivision(ValueId dividend, ValueId divisor) {
    const sem::Type* type = graph_[divisor].type;
    Require(Op::kNotEqual, divisor, Number(type, 0));
    if (type != sem::kI32) return;
    Require(Op::kOr, Make(Op::kNotEqual, dividend, Number(type, ToIntType(type->scalar).min())),
            Make(Op::kNotEqual, divisor, Number(type, -1)));
  }

  ValueId Number(const sem::Type* type, int64_t value) {
    return graph_.AddSplat(type, sem::Scalar::Int(value));
  }
  ValueId Make(Op op, ValueId a, ValueId b) {
    return graph_.Add(*MatchOperation(graph_, op, std::array{a, b}));
  }
  void Require(Op op, ValueId a, ValueId b) { goals_.push_back({Make(op, a, b)}); }

  Graph& graph_;
  std::vector<Goal>& goals_;
};

}  // namespace

void Problem::AddVariable(const sem::Decl& declaration) {
  declared_variables_[declaration.id()] = AddVariableParts(declaration.type);
}

ValueId Problem::AddVariableParts(const sem::Type* type) {
  if (type->is_scalar() || type->is_vector())
    return variables_.emplace_back(graph_.AddOpaque(type));
  std::vector<ValueId> parts;
  for (uint32_t i = 0; i < type->count; ++i) parts.push_back(AddVariableParts(PartType(type, i)));
  return graph_.Add({.op = Op::kConstruct, .type = type, .operands = parts});
}

ValueId Problem::AddUnknown(const sem::Type* type, std::string reason) {
  return unknowns_.emplace(graph_.AddOpaque(type), std::move(reason)).first->first;
}

const std::string* Problem::ReasonForUnknown(ValueId value) const {
  const auto found = unknowns_.find(value);
  return found != unknowns_.end() ? &found->second : nullptr;
}

ValueId Problem::Add(const Operation& operation) {
  std::vector<sem::Constant> arguments;
  for (const ValueId operand : operation.operands) arguments.push_back(graph_[operand].constant());
  if (std::ranges::all_of(arguments, &sem::Constant::type)) {
    const sem::Constant result = Evaluate(evaluator_, operation, arguments);
    if (result) return graph_.AddConstant(result);
  }
  if (operation.op == Op::kLogicalAnd) return And(operation.operands[0], operation.operands[1]);
  if (operation.op == Op::kLogicalOr) return Or(operation.operands[0], operation.operands[1]);
  constexpr OpSet kOnParts = {Op::kConstruct, Op::kSwizzle, Op::kMember, Op::kIndex};
  const ValueId part =
      kOnParts.Has(operation.op) ? SimplifyComposite(graph_, operation) : ValueId();
  return part ? part : graph_.Add(operation);
}

ValueId Problem::Add(Op op, std::initializer_list<ValueId> operands) {
  return Add(*MatchOperation(graph_, op, operands));
}

ValueId Problem::Not(ValueId a) {
  return graph_[a].op == Op::kNot ? graph_[a].operands[0] : Add(Op::kNot, {a});
}

ValueId Problem::And(ValueId a, ValueId b) {
  if (a == Truth(false) || b == Truth(true)) return a;
  if (b == Truth(false) || a == Truth(true)) return b;
  return graph_.Add(*MatchOperation(graph_, Op::kLogicalAnd, std::array{a, b}));
}

ValueId Problem::Or(ValueId a, ValueId b) {
  if (a == Truth(true) || b == Truth(false)) return a;
  if (b == Truth(true) || a == Truth(false)) return b;
  // The two sides of a branch meet again: `c || !c`, or `(p && c) || (p && !c)`.
  const auto are_opposite = [&](ValueId x, ValueId y) {
    return (graph_[x].op == Op::kNot && graph_[x].operands[0] == y) ||
           (graph_[y].op == Op::kNot && graph_[y].operands[0] == x);
  };
  if (are_opposite(a, b)) return Truth(true);
  const Values left = graph_[a].operands;
  const Values right = graph_[b].operands;
  if (graph_[a].op == Op::kLogicalAnd && graph_[b].op == Op::kLogicalAnd && left[0] == right[0] &&
      are_opposite(left[1], right[1])) {
    return left[0];
  }
  return graph_.Add(*MatchOperation(graph_, Op::kLogicalOr, std::array{a, b}));
}

std::vector<Goal> Problem::AddConstExpressionGoals() {
  std::vector<Goal> goals;
  Preconditions preconditions(graph_, goals);
  for (const ValueId id : IdRange<ValueId>{ValueId(0), ValueId(graph_.size())}) {
    const Node node = graph_[id];
    if (!sem::IsInteger(FactKind(node.type))) continue;
    for (uint32_t lane = 0; lane < node.type->rows; ++lane) preconditions.Add(node, lane);
  }
  return goals;
}

std::vector<ValueId> Cone(const Graph& graph, Goals goals) {
  std::vector<bool> is_needed(graph.size());
  for (const Goal& goal : goals) is_needed[goal.condition.index()] = true;
  std::vector<ValueId> cone;
  for (uint32_t i = graph.size(); i-- > 0;) {
    if (!is_needed[i]) continue;
    cone.emplace_back(i);
    for (const ValueId operand : graph[ValueId(i)].operands) is_needed[operand.index()] = true;
  }
  return {cone.rbegin(), cone.rend()};
}

}  // namespace sheen::simplify
