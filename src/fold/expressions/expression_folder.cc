#include "src/fold/expressions/expression_folder.h"

#include <algorithm>

#include "src/analysis/state/syntax.h"
#include "src/intrinsics/overload.h"

namespace sheen::fold {

using ast::ExprId;
using ast::ExprKind;
using simplify::Op;

namespace {

// An override may size an array, and any buffer that a caller passes.
bool MayDependOnOverride(const sem::Variable& variable) {
  if (variable.root == nullptr) return variable.Is(ast::VariableKind::kOverride);
  const sem::Type* memory = WithoutPointer(variable.root->type);
  return memory->override_count != nullptr || memory->Is(sem::TypeKind::kBuffer);
}

}  // namespace

const ExprInfo& ExpressionFolder::Evaluate(ExprId root) {
  for (ExprId id = context_.syntax[root].first; id <= root; id = id.next()) {
    const sem::Expr& expr = context_.program[id];
    context_[id] = {.guards = guards_, .stage = expr.stage};
    if (expr.stage != sem::Stage::kConst && analysis::IsEvaluated(expr)) Visit(id);
    while (id != root && context_.syntax[id].guard != ast::Guard::kNone) [[unlikely]] {
      const ExprId left = std::exchange(id, StartShortCircuit(id));
      if (id == left) break;
    }
  }
  rewriter_.KeepAsWritten(root);
  return context_[root];
}

ExprId ExpressionFolder::StartShortCircuit(ExprId left) {
  const bool goes_on_if = context_.syntax[left].guard == ast::Guard::kAnd;
  const ValueId value = context_.ValueOf(left);
  if (context_[left].stage != sem::Stage::kConst) {
    context_.simplifier.Push();
    context_.simplifier.Assume(value, goes_on_if);
    ++guards_;
    return left;
  }
  if (context_.ConstantOf(value).scalar().as_bool() == goes_on_if) return left;

  const ExprId id = analysis::OperatorGuardedBy(context_.syntax, left);
  context_[id] = {.value = value, .guards = guards_};
  rewriter_.WriteAsConstant(id);
  return id;
}

void ExpressionFolder::EndShortCircuit(ExprId id, Ids operands) {
  const ExprId left = operands[0];
  const bool guards_override = context_.program[left].stage == sem::Stage::kOverride &&
                               context_[operands[1]].mentions_override;
  if (context_[left].stage != sem::Stage::kConst) {
    context_.simplifier.Pop();
    context_[id].guards = --guards_;
  } else if (!guards_override) {
    return rewriter_.WriteAsOperand(id, operands[1]);
  }
  const bool still_guards =
      context_[left].stage == sem::Stage::kOverride && !context_[left].is_path_dependent;
  if (guards_override && !still_guards) rewriter_.Revert(left);
  context_[id].hides_errors = guards_override;
  VisitOperator(id, operands);
}

void ExpressionFolder::Visit(ExprId id) {
  const ast::Expr& node = context_.syntax[id];
  if (node.kind == ExprKind::kName) return VisitName(id);
  const ast::Operands operands(context_.syntax, id);
  if (node.kind == ExprKind::kCall) return VisitCall(id, operands.ids());
  const sem::Expr& expr = context_.program[id];
  if (expr.is_reference() || expr.type->is_pointer()) return VisitReference(id, operands.ids());
  if (node.kind == ExprKind::kParenthesized) {
    context_[id] = context_[operands.ids()[0]];
  } else if (node.kind == ExprKind::kIndex || node.kind == ExprKind::kMember) {
    VisitAccess(id, operands.ids());
  } else if (ast::IsShortCircuit(node.op())) {
    EndShortCircuit(id, operands.ids());
  } else {
    VisitOperator(id, operands.ids());
  }
}

void ExpressionFolder::VisitName(ExprId id) {
  const sem::Expr& expr = context_.program[id];
  const auto& variable = *context_.program.DeclOf(expr)->TryAs<sem::Variable>();
  if (expr.type->is_handle()) return;
  ExprInfo& info = context_[id];
  info.mentions_override = MayDependOnOverride(variable);
  if (variable.root != nullptr) {
    info.place = context_.memory.PlaceOf(variable);
    if (expr.category != sem::Category::kLoadedReference || !info.place) return;
  }
  Read(id, context_.memory.ValueOf(variable));
  if (info.stage != sem::Stage::kRuntime) return;
  if (IsCopy(variable)) rewriter_.WriteAsCopy(id, variable);
}

// A name for what another already names. One that computes or changes is the author's choice.
bool ExpressionFolder::IsCopy(const sem::Variable& variable) const {
  if (variable.at_module_scope() || variable.Is(ast::VariableKind::kParameter)) return false;
  if (variable.Is(ast::VariableKind::kVar)) {
    if (variable.type == sem::kBool) return true;
    if (context_.stores.IsWritten(variable)) return false;
  }
  const ExprId initializer = variable.node().initializer;
  return initializer && NamedVariable(context_.program, initializer) != nullptr;
}

void ExpressionFolder::Read(ExprId id, ValueId value) {
  if (context_.program[id].type->is_scalar()) value = context_.simplifier.Refine(value);
  context_[id].value = value;
  if (!rewriter_.WriteAsConstant(id)) rewriter_.builder().AddSource(value, id);
}

void ExpressionFolder::VisitReference(ExprId id, Ids operands) {
  const sem::Expr& expr = context_.program[id];
  const ExprKind kind = context_.syntax[id].kind;
  analysis::Memory& memory = context_.memory;
  PlaceId place = context_[operands[0]].place;
  if (kind == ExprKind::kIndex) {
    rewriter_.KeepOperation(Op::kIndex, {}, expr.type, operands);
    if (place) place = memory.Index(place, context_.ValueOf(operands[1]), expr.type);
  } else if (kind == ExprKind::kMember) {
    place = memory.Member(place, expr);
  }
  ExprInfo& info = rewriter_.Combine(id, operands);
  info.place = place;
  if (place && expr.category == sem::Category::kLoadedReference) Read(id, memory.Load(place));
}

void ExpressionFolder::VisitAccess(ExprId id, Ids operands) {
  simplify::Simplifier& simplifier = context_.simplifier;
  const sem::Expr& expr = context_.program[id];
  const sem::Expr& base = context_.program[operands[0]];
  if (base.type->is_pointer()) {
    // A swizzle through a pointer reads the whole vector.
    const PlaceId place = rewriter_.Combine(id, operands).place = context_[operands[0]].place;
    if (place) Read(id, simplifier.Swizzle(context_.memory.Load(place), expr.swizzle()).value);
    return;
  }
  const simplify::Values values = ValuesOf(operands);
  if (context_.syntax[id].kind == ExprKind::kIndex) {
    rewriter_.KeepLoadBefore(operands[0], operands[1]);
    Finish(id, Op::kIndex, operands, simplifier.Index(values[0], values[1]));
  } else if (base.type->is_vector()) {
    Finish(id, Op::kSwizzle, operands, simplifier.Swizzle(values[0], expr.swizzle()));
  } else {
    Finish(id, Op::kMember, operands, simplifier.Member(values[0], expr.member()));
  }
}

void ExpressionFolder::VisitOperator(ExprId id, Ids operands) {
  const sem::Expr& expr = context_.program[id];
  const ast::Operator op = context_.syntax[id].op();
  Finish(id, simplify::ToOp(op), operands,
         context_.simplifier.Operator(op, expr.overload(), expr.type, ValuesOf(operands)));
}

void ExpressionFolder::VisitCall(ExprId id, Ids arguments) {
  const sem::Expr& expr = context_.program[id];
  const sem::Category callee = analysis::CalleeOf(context_.program, id);
  if (callee == sem::Category::kFunction) return VisitUserCall(id, arguments);
  if (callee != sem::Category::kBuiltin) {
    return Finish(id, IsConversion(context_.program, id) ? Op::kConvert : Op::kConstruct, arguments,
                  context_.simplifier.Construct(expr.type, ValuesOf(arguments)));
  }
  const intrinsics::Overload& overload = intrinsics::GetOverload(expr.overload());
  if (overload.evaluate != nullptr) {
    return Finish(id, Op::kOtherBuiltin, arguments,
                  context_.simplifier.Call(expr.overload(), expr.type, ValuesOf(arguments)));
  }
  rewriter_.KeepOperation(Op::kOtherBuiltin, expr.overload(), expr.type, arguments);
  rewriter_.Combine(id, arguments).effects += overload.has_side_effects ? 1 : 0;
  summary_.has_effects |= overload.has_side_effects;
  if (overload.builtin != intrinsics::Builtin::kArrayLength) return;
  const sem::Variable& root = *context_.program[arguments[0]].root();
  if (const ValueId length = context_.memory.LengthOf(root)) Read(id, length);
}

void ExpressionFolder::VisitUserCall(ExprId id, Ids arguments) {
  const sem::Function& callee = *context_.program.CalledFunction(id);
  const CalleeSummary& summary = *context_.summaries[callee.id().index()];
  ExprInfo& info = rewriter_.Combine(id, arguments);
  for (const ExprId argument : arguments) rewriter_.KeepAsWritten(argument);
  if (Interpret(id, arguments)) return;

  info.effects += summary.has_effects || summary.writes_pointees ? 1 : 0;
  ApplyEffects(summary, arguments);
  if (summary.result.kind != sem::ScalarKind::kNone) {
    Read(id, context_.simplifier.Opaque(callee.type, summary.result));
  }
}

void ExpressionFolder::ApplyEffects(const CalleeSummary& callee, Ids arguments) {
  if (callee.has_effects) {
    summary_.has_effects = true;
    for (const sem::Variable* root : context_.stores.privates()) context_.memory.Forget(*root);
  }
  if (!callee.writes_pointees) return;
  for (const ExprId argument : arguments) {
    const sem::Expr& expr = context_.program[argument];
    if (!expr.type->is_pointer()) continue;
    summary_.AddWrite(*expr.root());
    if (context_.stores.IsTracked(*expr.root())) context_.memory.Forget(*expr.root());
  }
}

bool ExpressionFolder::Interpret(ExprId call, Ids arguments) {
  // Of a pointer, that which it points at.
  const auto constant_of = [&](ExprId id) {
    const ExprInfo& info = context_[id];
    if (context_.program[id].type->is_pointer()) {
      const bool is_own = sem::IsPerInvocation(context_.program[id].type->space);
      return info.place && is_own ? context_.ConstantOf(context_.memory.Load(info.place))
                                  : sem::Constant();
    }
    return info.value ? context_.ConstantOf(info.value) : context_.program[id].value();
  };
  std::vector<sem::Constant> values;
  for (const ExprId argument : arguments) {
    if (!values.emplace_back(constant_of(argument))) return false;
  }
  const sem::Function& callee = *context_.program.CalledFunction(call);
  const bool writes = context_.summaries[callee.id().index()]->writes_pointees;
  sem::Constant result;
  // On the right of `&&` or `||`, the writes might not happen.
  if ((writes ? guards_ > 0 : callee.type == nullptr) || !runner_.Call(callee, values, result))
    return false;

  uint32_t pointers = 0;
  for (size_t i = 0; i < arguments.size() && writes; ++i) {
    const sem::Expr& argument = context_.program[arguments[i]];
    if (!argument.type->is_pointer()) continue;
    // Two may point at one variable if neither is written, and then storing either changes nothing.
    summary_.AddWrite(*argument.root());
    context_.memory.Store(context_[arguments[i]].place, context_.simplifier.Constant(values[i]));
    const ExprId target = ast::Expressions::operand(arguments[i]);
    const bool is_name = context_.syntax[arguments[i]].kind == ExprKind::kUnary &&
                         context_.syntax[target].kind == ExprKind::kName;
    last_known_write_ = {++pointers == 1 && is_name ? call : ExprId(), target, values[i]};
  }
  context_[call].effects += writes ? 1 : 0;
  if (result) Read(call, context_.simplifier.Constant(result));
  return true;
}

simplify::Values ExpressionFolder::ValuesOf(Ids operands) {
  values_.clear();
  for (const ExprId operand : operands) {
    const bool is_new = !context_[operand].value;
    values_.push_back(context_.ValueOf(operand));
    if (is_new) rewriter_.builder().AddSource(values_.back(), operand);
  }
  return values_;
}

void ExpressionFolder::Finish(ExprId id, Op op, Ids operands, simplify::Result result) {
  ExprInfo& info = rewriter_.Combine(id, operands);
  info.value = result.value;
  if (result.is_simpler && rewriter_.WriteAsConstant(id)) return;
  if (!result.is_simpler || !rewriter_.WriteSimplified(id)) {
    const sem::Expr& expr = context_.program[id];
    const bool has_overload = IsOperator(op) || IsBuiltin(op);
    rewriter_.KeepOperation(op, has_overload ? expr.overload() : sem::OverloadId(), expr.type,
                            operands);
    info.stage = sem::Stage::kConst;
    for (const ExprId operand : operands)
      info.stage = std::max(info.stage, context_[operand].stage);
  }
  rewriter_.builder().AddSource(info.value, id);
}

}  // namespace sheen::fold
