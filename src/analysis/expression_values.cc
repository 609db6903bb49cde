#include "src/analysis/expression_values.h"

#include <algorithm>
#include <utility>

#include "src/analysis/state/syntax.h"
#include "src/intrinsics/overload.h"

namespace sheen::analysis {
namespace {

using ast::ExprId;
using ast::ExprKind;

// The most expressions in a formula together with those that it calls. It bounds the work for a
// call.
constexpr uint32_t kMostFormulaExpressions = 64;

}  // namespace

bool IsFormula(const sem::Function& function) {
  const std::span<const ast::Stmt* const> statements = function.node().body->statements;
  if (function.type == nullptr || function.node().expressions.size() > kMostFormulaExpressions) {
    return false;
  }
  const auto names_value = [](const ast::Stmt* statement) {
    const auto* declare = statement->TryAs<ast::DeclareStmt>();
    return declare != nullptr && declare->variable->variable_kind != ast::VariableKind::kVar;
  };
  const auto is_pointer = [](const sem::Variable* parameter) {
    return parameter->type->is_pointer();
  };
  return statements.back()->Is<ast::ReturnStmt>() &&
         std::ranges::all_of(statements.first(statements.size() - 1), names_value) &&
         std::ranges::none_of(function.parameters, is_pointer);
}

void ExpressionValues::Evaluate(ExprId root) {
  for (ExprId id = state_.syntax[root].first; id <= root; id = id.next()) {
    const sem::Expr& expr = state_.program[id];
    const bool is_computed = !expr.has_value() && IsEvaluated(expr);
    meanings_[id.index()] = is_computed ? Visit(id) : Meaning();
    if (recorder_ != nullptr) recorder_->NoteEvaluated(id, meanings_[id.index()].value);
    while (id != root && state_.syntax[id].guard != ast::Guard::kNone) [[unlikely]] {
      const ExprId left = std::exchange(id, StartShortCircuit(id));
      if (id == left) break;
    }
  }
}

ValueId ExpressionValues::ValueOf(ExprId id) {
  ValueId& value = meanings_[id.index()].value;
  if (!value) {
    const sem::Expr& expr = state_.program[id];
    value = expr.has_value() ? state_.simplifier.Constant(expr.value())
                             : state_.simplifier.Opaque(expr.type);
  }
  return value;
}

void ExpressionValues::Declare(const ast::Variable& node) {
  const sem::Variable& variable = state_.program[node];
  if (variable.Is(ast::VariableKind::kConst)) return;
  if (node.initializer) Evaluate(node.initializer);
  if (variable.type->is_pointer()) {
    state_.memory.DeclarePointer(variable, PlaceOf(node.initializer));
  } else if (IsFollowed(variable.type, state_.trust)) {
    state_.memory.Declare(variable, node.initializer ? ValueOf(node.initializer)
                                                     : state_.simplifier.Constant(
                                                           sem::Constant::Zero(variable.type)));
  }
}

// The right operand is evaluated under the assumption that the left one did not decide the result.
// VisitOperator ends that assumption. A constant left operand needs none.
ExprId ExpressionValues::StartShortCircuit(ExprId left) {
  const bool goes_on_if = state_.syntax[left].guard == ast::Guard::kAnd;
  simplify::Simplifier& simplifier = state_.simplifier;
  const ValueId value = ValueOf(left);
  if (const sem::Constant constant = state_.program[left].value()) {
    if (constant.scalar().as_bool() == goes_on_if) return left;
  } else {
    simplifier.Push();
    if (simplifier.Assume(value, goes_on_if)) return left;
    simplifier.Pop();
  }
  const ExprId id = OperatorGuardedBy(state_.syntax, left);
  meanings_[id.index()] = {simplifier.Splat(sem::kBool, sem::Scalar::Bool(!goes_on_if))};
  if (recorder_ != nullptr) recorder_->NoteEvaluated(id, {});
  return id;
}

ExpressionValues::Meaning ExpressionValues::Visit(ExprId id) {
  const ExprKind kind = state_.syntax[id].kind;
  if (kind == ExprKind::kName) return VisitName(id);
  const ast::Operands list(state_.syntax, id);
  const Ids operands = list.ids();
  if (kind == ExprKind::kCall) return {VisitCall(id, operands)};
  if (kind == ExprKind::kIndex && recorder_ != nullptr) {
    recorder_->NoteIndex(id, ValueOf(operands[1]));
  }
  const sem::Expr& expr = state_.program[id];
  if (expr.is_reference() || expr.type->is_pointer()) return VisitView(id, operands);
  if (kind == ExprKind::kParenthesized) return meanings_[operands[0].index()];
  const bool is_access = kind == ExprKind::kIndex || kind == ExprKind::kMember;
  return {is_access ? VisitAccess(id, operands) : VisitOperator(id, operands)};
}

ExpressionValues::Meaning ExpressionValues::VisitName(ExprId id) {
  const sem::Expr& expr = state_.program[id];
  if (!IsFollowed(WithoutPointer(expr.type), state_.trust)) return {};
  const auto& variable = *state_.program.DeclOf(expr)->TryAs<sem::Variable>();
  if (variable.root == nullptr) return {state_.memory.ValueOf(variable)};
  const PlaceId place = state_.memory.PlaceOf(variable);
  const bool is_read = place && expr.category == sem::Category::kLoadedReference;
  return {is_read ? state_.memory.ValueOf(variable) : ValueId(), place};
}

ExpressionValues::Meaning ExpressionValues::VisitView(ExprId id, Ids operands) {
  const sem::Expr& expr = state_.program[id];
  const ExprKind kind = state_.syntax[id].kind;
  Memory& memory = state_.memory;
  PlaceId place = PlaceOf(operands[0]);
  if (!place) return {};
  if (kind == ExprKind::kIndex) place = memory.Index(place, ValueOf(operands[1]), expr.type);
  if (kind == ExprKind::kMember) place = memory.Member(place, expr);
  const bool is_read = place && expr.category == sem::Category::kLoadedReference && Follows(id);
  return {is_read ? memory.Load(place) : ValueId(), place};
}

ValueId ExpressionValues::VisitAccess(ExprId id, Ids operands) {
  if (!FollowsAll(id, operands)) return {};
  simplify::Simplifier& simplifier = state_.simplifier;
  const sem::Expr& expr = state_.program[id];
  const sem::Type* base = state_.program[operands[0]].type;
  if (base->is_pointer()) {
    // A swizzle through a pointer reads the whole vector.
    const PlaceId place = PlaceOf(operands[0]);
    return place ? simplifier.Swizzle(state_.memory.Load(place), expr.swizzle()).value : ValueId();
  }
  const simplify::Values values = ValuesOf(operands);
  if (values.size() == 2) return simplifier.Index(values[0], values[1]).value;
  return base->is_vector() ? simplifier.Swizzle(values[0], expr.swizzle()).value
                           : simplifier.Member(values[0], expr.member()).value;
}

ValueId ExpressionValues::VisitOperator(ExprId id, Ids operands) {
  const sem::Expr& expr = state_.program[id];
  const ast::Operator op = state_.syntax[id].op();
  if (ast::IsShortCircuit(op)) {
    if (state_.program[operands[0]].has_value()) return ValueOf(operands[1]);
    state_.simplifier.Pop();
  }
  if (!FollowsAll(id, operands)) return {};
  const simplify::Values values = ValuesOf(operands);
  if (recorder_ != nullptr && IsIntegerDivision(op, expr.type)) {
    recorder_->NoteDivision(operands[1], values[0], values[1]);
  }
  return state_.simplifier.Operator(op, expr.overload(), expr.type, values).value;
}

ValueId ExpressionValues::VisitCall(ExprId id, Ids arguments) {
  const sem::Expr& expr = state_.program[id];
  if (const sem::Function* callee = state_.program.CalledFunction(id)) {
    return VisitUserCall(*callee, arguments);
  }
  simplify::Simplifier& simplifier = state_.simplifier;
  if (IsConstructor(state_.program, id)) {
    // A structure's integers are worth following beside its floats.
    const bool is_followed = expr.type->is_struct() || FollowsAll(id, arguments);
    return is_followed ? simplifier.Construct(expr.type, ValuesOf(arguments)).value : ValueId();
  }
  const intrinsics::Overload& overload = intrinsics::GetOverload(expr.overload());
  if (overload.builtin == intrinsics::Builtin::kArrayLength) {
    const ValueId length = state_.memory.LengthOf(*state_.program[arguments[0]].root());
    // A binding has room for one element.
    if (length) simplifier.Assume(length, simplify::Facts::Between(sem::kU32, 1, UINT32_MAX));
    return length;
  }
  if (overload.evaluate == nullptr || !FollowsAll(id, arguments)) return {};
  return simplifier.Call(expr.overload(), expr.type, ValuesOf(arguments)).value;
}

ValueId ExpressionValues::VisitUserCall(const sem::Function& callee, Ids arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    const sem::Expr& argument = state_.program[arguments[i]];
    if (argument.type->is_pointer()) {
      if (state_.stores.IsTracked(*argument.root())) state_.memory.Forget(*argument.root());
    } else if (recorder_ != nullptr && CarriesFacts(argument.type, state_.trust)) {
      recorder_->NoteArgument(*callee.parameters[i], ValueOf(arguments[i]));
    }
  }
  for (const sem::Variable* root : state_.stores.privates()) state_.memory.Forget(*root);
  if (callee.type == nullptr || !IsFollowed(callee.type, state_.trust)) return {};
  if (IsFormula(callee)) return ExpandFormula(callee, arguments);
  const auto result = results_.find(callee.id());
  return result != results_.end() ? state_.simplifier.Opaque(callee.type, result->second)
                                  : ValueId();
}

// Records nothing within the callee, whose own walk covers all of its calls.
ValueId ExpressionValues::ExpandFormula(const sem::Function& callee, Ids arguments) {
  if (formula_depth_ == 0) formula_budget_ = kMostFormulaExpressions;
  const uint32_t cost = callee.node().expressions.size();
  if (cost > formula_budget_) return {};
  formula_budget_ -= cost;

  for (size_t i = 0; i < arguments.size(); ++i) {
    if (Follows(arguments[i])) state_.memory.Declare(*callee.parameters[i], ValueOf(arguments[i]));
  }
  Recorder* const recorder = std::exchange(recorder_, nullptr);
  ++formula_depth_;
  const std::span<const ast::Stmt* const> statements = callee.node().body->statements;
  for (const ast::Stmt* statement : statements.first(statements.size() - 1)) {
    Declare(*statement->As<ast::DeclareStmt>().variable);
  }
  const ExprId result = statements.back()->As<ast::ReturnStmt>().value;
  Evaluate(result);
  --formula_depth_;
  recorder_ = recorder;
  return ValueOf(result);
}

bool ExpressionValues::FollowsAll(ExprId id, Ids operands) const {
  return Follows(id) &&
         std::ranges::all_of(operands, [this](ExprId part) { return Follows(part); });
}

simplify::Values ExpressionValues::ValuesOf(Ids operands) {
  values_.clear();
  for (const ExprId operand : operands) values_.push_back(ValueOf(operand));
  return values_;
}

}  // namespace sheen::analysis
