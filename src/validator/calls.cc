// Restrictions on functions (#function-restriction).
#include "src/validator/calls.h"

namespace sheen::validator {
namespace {

void CheckRestrictedParameters(const Context& context, const sem::Function& function) {
  for (const sem::Variable* parameter : function.parameters) {
    if (parameter->has_error || !parameter->type->is_pointer()) continue;
    if (sem::IsPerInvocation(parameter->type->space)) continue;
    context.Require(Feature::kUnrestrictedPointerParameters, context.SpanOf(parameter->node().type),
                    Format("a parameter that points to '$0' memory", parameter->type->space));
  }
}

void CheckRestrictedArguments(const Context& context, ast::ExprId call) {
  for (ast::ExprId id : context.expressions.arguments(call)) {
    const sem::Expr& argument = context.program[id];
    if (!argument.type->is_pointer() || IsFullView(argument)) continue;
    context.Require(Feature::kUnrestrictedPointerParameters, context.SpanOf(id),
                    Format("passing a pointer to a part of '$0'", argument.root()->name()));
  }
}

}  // namespace

void CheckParametersAndCalls(const Context& context, const sem::Function& function) {
  const bool is_restricted = !context.Has(Feature::kUnrestrictedPointerParameters);
  if (is_restricted) CheckRestrictedParameters(context, function);
  for (ast::ExprId call : function.user_calls) {
    if (context.program[call].is_error()) continue;
    const sem::Function& callee = *context.program.CalledFunction(call);
    if (callee.stage) {
      context
          .Error("not-callable"_code, context.CalleeSpan(call),
                 "the entry point '$0' cannot be called", callee.name())
          .AddNote(callee.node().name.span, "'$0' is a @$1 function", callee.name(), *callee.stage);
    }
    if (is_restricted) CheckRestrictedArguments(context, call);
  }
}

bool IsFullView(const sem::Expr& view) {
  return WithoutPointer(view.type) == WithoutPointer(view.root()->type);
}

}  // namespace sheen::validator
