#include "src/resolver/intrinsic_calls.h"

#include <array>
#include <optional>
#include <span>

#include "src/intrinsics/match.h"
#include "src/resolver/expressions.h"
#include "src/resolver/fixes.h"
#include "src/resolver/operands.h"
#include "src/resolver/predeclared.h"

namespace sheen::resolver {
namespace {

[[gnu::cold]] void ReportNoOperator(Context& context, Span at, ast::Operator op,
                                    std::span<const ast::ExprId> operands,
                                    const intrinsics::CallTypes& call) {
  diag::Diagnostic& error =
      call.arguments.size() == 1
          ? context.Error("no-overload"_code, at, "the operator '$0' does not take '$1'", op,
                          call.arguments[0])
          : context.Error("no-overload"_code, at, "the operator '$0' does not take '$1' and '$2'",
                          op, call.arguments[0], call.arguments[1]);
  if (context.diagnostics->full()) return;
  const auto fits = [&](std::span<const sem::Type* const> types) {
    intrinsics::Match match;
    // An operand without an id is the target of a compound assignment.
    return intrinsics::MatchOperator(op, {types, nullptr, call.all_const}, match) &&
           (operands[0] || match.result == types[0]);
  };
  if (!OfferOperandConversions(context, operands, call.arguments, fits, error)) {
    intrinsics::ExplainMismatch(op, call, error);
  }
}

[[gnu::cold]] void ReportNoOverload(Context& context, ast::ExprId id, intrinsics::Builtin builtin,
                                    const intrinsics::CallTypes& call) {
  constexpr size_t kMostToShow = 16;
  diag::Diagnostic& error =
      context.Error("no-overload"_code, id, "no overload of '$0$1' takes ($2)", builtin,
                    call.template_argument != nullptr ? Format("<$0>", call.template_argument) : "",
                    ListOf(call.arguments, "$0", kMostToShow));
  if (context.diagnostics->full()) return;
  const auto fits = [&](std::span<const sem::Type* const> types) {
    intrinsics::Match match;
    return intrinsics::MatchBuiltin(builtin, {types, call.template_argument, call.all_const},
                                    context.types, match);
  };
  // A conversion would change the very bits that are asked for.
  if (builtin == intrinsics::Builtin::kBitcast ||
      !OfferOperandConversions(context, context.syntax.arguments(id), call.arguments, fits,
                               error)) {
    intrinsics::ExplainMismatch(builtin, call, error);
  }
}

// Converts the arguments to the types of the parameters, and has ConstEval do what it can with
// those that have values.
[[gnu::always_inline]] inline void Apply(Context& context, ast::ExprId id,
                                         const intrinsics::Match& match,
                                         std::span<const ast::ExprId> arguments, sem::Stage stage) {
  size_t known = 0;
  for (size_t i = 0; i < arguments.size(); ++i) {
    TryConvert(context, arguments[i], match.parameters[i]);
    known += context[arguments[i]].has_value() ? 1 : 0;
  }
  context.SetValueType(id, match.result, stage);
  context[id].set_overload(match.overload);
  if (known == 0) return;

  const intrinsics::Overload& overload = intrinsics::GetOverload(match.overload);
  const bool can_evaluate = known == arguments.size() && overload.evaluate != nullptr;
  if (overload.check == nullptr && !can_evaluate) return;
  std::array<sem::Constant, intrinsics::kMaxParameters> storage;
  for (size_t i = 0; i < arguments.size(); ++i) storage[i] = context[arguments[i]].value();
  const ConstEval::Args values(storage.data(), arguments.size());
  if (!overload.Check(context.eval, {match.parameters.data(), values.size()}, values)) {
    return context.ReportEvaluation(id);
  }
  if (!can_evaluate) return;
  context.SetResult(id, overload.Evaluate(context.eval, match.result, values));
  if (context.eval.TakeExceededF16()) [[unlikely]] {
    context.Warn("chrome-refuses"_code, context.SpanOf(id),
                 "Chrome refuses this: it is beyond the largest 'f16', and only rounds down to it");
  }
}

bool IsIntegerUse(ast::Operator op, const sem::Type* operand) {
  return sem::IsInteger(operand->scalar) &&
         (op == ast::Operator::kDivide || op == ast::Operator::kRemainder || ast::IsComparison(op));
}

template <size_t kArity>
void ResolveOperatorOn(Context& context, ast::ExprId id, std::array<ast::ExprId, kArity> operands) {
  const std::optional<sem::Stage> stage = LoadAll(context, operands);
  if (!stage) return;
  std::array<const sem::Type*, kArity> types;
  for (size_t i = 0; i < kArity; ++i) types[i] = context[operands[i]].type;

  const ast::Operator op = context.syntax[id].op();
  const intrinsics::CallTypes call{.arguments = types, .all_const = stage == sem::Stage::kConst};
  intrinsics::Match match;
  if (!intrinsics::MatchOperator(op, call, match))
    return ReportNoOperator(context, context.SpanOf(id), op, operands, call);
  Apply(context, id, match, operands, *stage);
  if (kArity == 2 && IsIntegerUse(op, match.parameters[0]) && stage == sem::Stage::kRuntime) {
    context.integer_uses.push_back(id);
  }
}

void CheckBuiltinRestrictions(Context& context, ast::ExprId id,
                              const intrinsics::Overload& overload) {
  if (overload.feature && !context.program.features.Has(*overload.feature)) {
    context.Require(*overload.feature, context.SpanOf(context.syntax.callee(id)),
                    Format("'$0'", overload.builtin));
  }
  if (overload.const_parameters == 0) return;
  const std::span<const ast::ExprId> arguments = context.syntax.arguments(id);
  for (size_t i = 0; i < arguments.size(); ++i) {
    if ((overload.const_parameters >> i & 1) == 0) continue;
    if (context[arguments[i]].stage == sem::Stage::kConst) {
      if (context.IsSkipped(arguments[i])) {
        context.Warn("chrome-refuses"_code, context.SpanOf(arguments[i]),
                     "Chrome does not take this for a const-expression, as '&&' or '||' skips it");
      }
      EvaluateIfSkipped(context, arguments[i]);
    } else {
      RequireStage(context, arguments[i], sem::Stage::kConst,
                   Format("argument $0 of '$1'", i + 1, overload.builtin));
    }
  }
}

}  // namespace

void ResolveOperator(Context& context, ast::ExprId id) {
  if (context.syntax[id].kind == ast::ExprKind::kUnary) {
    return ResolveOperatorOn<1>(context, id, {ast::Expressions::operand(id)});
  }
  ResolveOperatorOn<2>(context, id, {context.syntax.left(id), ast::Expressions::right(id)});
}

void ResolveBuiltinCall(Context& context, ast::ExprId id) {
  const std::span<const ast::ExprId> arguments = context.syntax.arguments(id);
  const std::optional<sem::Stage> stage = LoadAll(context, arguments);
  if (!stage) return;
  context.operand_types.clear();
  for (const ast::ExprId argument : arguments)
    context.operand_types.push_back(context[argument].type);

  const sem::Expr& callee = context[context.syntax.callee(id)];
  const auto builtin = Predeclared::Of(callee).as<intrinsics::Builtin>();
  const intrinsics::CallTypes call{context.operand_types, callee.type, stage == sem::Stage::kConst};
  intrinsics::Match match;
  if (!intrinsics::MatchBuiltin(builtin, call, context.types, match)) {
    return ReportNoOverload(context, id, builtin, call);
  }

  const intrinsics::Overload& overload = intrinsics::GetOverload(match.overload);
  CheckBuiltinRestrictions(context, id, overload);
  if (builtin == intrinsics::Builtin::kBitcast &&
      match.parameters[0]->scalar == sem::ScalarKind::kF16) {
    context.Require(Feature::kF16, context.SpanOf(arguments[0]), "converting this to 'f16'");
  }
  if (overload.evaluate != nullptr) return Apply(context, id, match, arguments, *stage);

  Apply(context, id, match, arguments, sem::Stage::kRuntime);
  context.runtime_builtin_calls.push_back(id);
  if (match.result == nullptr) {
    context[id].category = sem::Category::kNothing;
  } else if (match.result->is_pointer()) {
    context[id].set_root(context[arguments[0]].root());
  }
}

void ResolveUpdate(Context& context, const ast::Stmt& statement, ast::Operator op,
                   const sem::Type* target, ast::ExprId value) {
  const std::array types = {target, value ? context[value].type : target};
  const intrinsics::CallTypes call{.arguments = types};
  intrinsics::Match match;
  if (!intrinsics::MatchOperator(op, call, match))
    return ReportNoOperator(context, statement.span, op, std::array{ast::ExprId(), value}, call);
  if (match.result != target) {
    context.Error("type-mismatch"_code, statement.span,
                  "'$0=' gives a '$1' here, which cannot be stored in a '$2'", op, match.result,
                  target);
    return;
  }
  context.program.update_overloads[statement.id.index()] = match.overload;
  if (!value) return;
  TryConvert(context, value, match.parameters[1]);
  if (!context[value].has_value()) return;
  const std::array values = {sem::Constant(), context[value].value()};
  if (!intrinsics::GetOverload(match.overload)
           .Check(context.eval, {match.parameters.data(), 2}, values)) {
    context.ReportEvaluation(value);
  }
}

}  // namespace sheen::resolver
