#include "src/resolver/assertions.h"

#include "src/intrinsics/overload.h"
#include "src/resolver/expressions.h"
#include "src/resolver/operands.h"
#include "src/sem/constant_text.h"

namespace sheen::resolver {
namespace {

bool IsReduction(Context& context, ast::ExprId call) {
  if (context[context.syntax.callee(call)].category != sem::Category::kBuiltin) return false;
  const intrinsics::Builtin builtin = intrinsics::GetOverload(context[call].overload()).builtin;
  return builtin == intrinsics::Builtin::kAll || builtin == intrinsics::Builtin::kAny;
}

// The innermost part of a false condition that is enough to explain it.
ast::ExprId FindCause(Context& context, ast::ExprId id) {
  for (;;) {
    id = context.syntax.WithoutParentheses(id);
    const ast::Expr& node = context.syntax[id];
    if (node.kind == ast::ExprKind::kBinary && node.op() == ast::Operator::kLogicalAnd) {
      const ast::ExprId left = context.syntax.left(id);
      id = context[left].value().scalar().as_bool() ? ast::Expressions::right(id) : left;
    } else if (node.kind == ast::ExprKind::kCall && IsReduction(context, id)) {
      id = context.syntax.arguments(id)[0];
    } else {
      return id;
    }
  }
}

}  // namespace

void ResolveConstAssert(Context& context, ast::ExprId condition) {
  constexpr std::string_view kWhat = "the condition of a const_assert";
  if (!ResolveCondition(context, condition, kWhat)) return;
  if (!RequireStage(context, condition, sem::Stage::kConst, kWhat)) return;
  const sem::Constant value = context[condition].value();
  if (!value || value.scalar().as_bool()) return;

  const ast::ExprId cause = FindCause(context, condition);
  const ast::Expr& node = context.syntax[cause];
  if (node.kind == ast::ExprKind::kBinary && ast::IsComparison(node.op())) {
    context.Error("assertion-failed"_code, cause, "const_assert failed: $0 $1 $2 does not hold",
                  context[context.syntax.left(cause)].value(), node.op(),
                  context[ast::Expressions::right(cause)].value());
  } else {
    context.Error("assertion-failed"_code, cause, "const_assert failed: this is $0",
                  context[cause].value());
  }
}

}  // namespace sheen::resolver
