#include "src/simplify/prover/problem.h"

#include <array>

#include "src/intrinsics/overload.h"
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
  variables_.push_back(graph_.AddOpaque(declaration.type));
  variable_by_declaration_[&declaration] = variables_.back();
}

ValueId Problem::AddExpression(const sem::Program& program, ast::ExprId root) {
  const ast::ExprRange subtree = program.tree.expressions.Subtree(root);
  std::vector<ValueId> values;
  for (const ast::ExprId id : subtree)
    values.push_back(AddNode(program, id, values, subtree.first));
  return values.back();
}

// No id for what is not a value, such as a callee. `values` start with that of `first`.
ValueId Problem::AddNode(const sem::Program& program, ast::ExprId id, Values values,
                         ast::ExprId first) {
  const sem::Expr& expr = program[id];
  const ast::Expressions& syntax = program.tree.expressions;
  if (!expr.is_value() && !expr.is_reference()) return {};
  if (expr.has_value()) return graph_.AddConstant(expr.value());
  // A constant without a value is in an operand that `&&` or `||` skips.
  if (expr.stage == sem::Stage::kConst) {
    return graph_.AddConstant(sem::Constant::Zero(expr.type));
  }

  const auto of = [&](ast::ExprId operand) { return values[operand.index() - first.index()]; };
  const ast::Expr& node = syntax[id];
  switch (node.kind) {
    case ast::ExprKind::kName:
      return variable_by_declaration_.at(program.DeclOf(expr));
    case ast::ExprKind::kUnary:
      if (ast::IsPointerOperator(node.op())) return values.back();
      return graph_.Add({ToOp(node.op()), expr.overload(), 0, expr.type, values.last(1)});
    case ast::ExprKind::kBinary:
      return graph_.Add({ToOp(node.op()), expr.overload(), 0, expr.type,
                         std::array{of(syntax.left(id)), values.back()}});
    case ast::ExprKind::kIndex:
      return graph_.Add(
          {Op::kIndex, {}, 0, expr.type, std::array{of(syntax.left(id)), values.back()}});
    case ast::ExprKind::kMember:
      if (graph_[values.back()].type->is_struct()) {
        return graph_.Add({Op::kMember, {}, expr.member(), expr.type, values.last(1)});
      }
      return graph_.Add(SwizzleOperation(graph_, values.back(), expr.swizzle()));
    case ast::ExprKind::kCall: {
      std::vector<ValueId> arguments;
      for (const ast::ExprId argument : syntax.arguments(id)) arguments.push_back(of(argument));
      if (program[syntax.callee(id)].category != sem::Category::kBuiltin) {
        return graph_.Add(ConstructOperation(graph_, expr.type, arguments));
      }
      if (intrinsics::GetOverload(expr.overload()).evaluate == nullptr) {
        return graph_.AddOpaque(expr.type);
      }
      return graph_.Add(CallOperation(expr.overload(), expr.type, arguments));
    }
    default:
      return values.back();
  }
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
