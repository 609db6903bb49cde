#include "src/resolver/assignments.h"

#include <string_view>

#include "src/ast/walk.h"
#include "src/resolver/access.h"
#include "src/resolver/expressions.h"
#include "src/resolver/intrinsic_calls.h"
#include "src/resolver/operands.h"
#include "src/sem/swizzle_view.h"

namespace sheen::resolver {
namespace {

// The store type of a reference that can be written, or null.
const sem::Type* ResolveTarget(Context& context, ast::ExprId id, std::string_view verb) {
  ResolveTree(context, id);
  if (!ResolveSwizzleTarget(context, id) || !RequireReference(context, id, verb)) return nullptr;
  const sem::Expr& target = context[id];
  const sem::Variable& root = *target.root();
  context.NoteWrite(root);
  if (root.access == sem::Access::kRead) {
    context.Error("not-writable"_code, id, "cannot $0 read-only '$1' memory", verb, root.space)
        .AddNote(root.syntax->name.span,
                 root.space == sem::AddressSpace::kStorage
                     ? "'$0' is declared here without 'read_write'"
                     : "'$0' is declared here",
                 root.name());
  } else if (target.type->Is(sem::TypeKind::kAtomic)) {
    context.Error("not-writable"_code, id, "cannot $0 an '$1' directly; use an atomic builtin",
                  verb, target.type);
  } else if (!target.type->is_constructible()) {
    context.Error("not-constructible"_code, id,
                  "cannot $0 a whole '$1', as that type is not constructible", verb, target.type);
  } else {
    return target.type;
  }
  return nullptr;
}

// As in `v.xy.x` and `v.xy[i]`.
bool IsInSwizzleView(Context& context, ast::ExprId component) {
  if (!IsVectorComponent(context, component)) return false;
  const ast::Operands operands(context.syntax, context.syntax.WithoutParentheses(component));
  return sem::SwizzleViewOf(context.program, operands.ids()[0]).has_value();
}

}  // namespace

void ResolveAssignment(Context& context, const ast::AssignStmt& statement) {
  const sem::Type* target =
      statement.target ? ResolveTarget(context, statement.target, "assign to") : nullptr;
  if (ResolveValue(context, statement.value) == nullptr || target == nullptr) return;
  if (statement.op) {
    ResolveUpdate(context, statement, *statement.op, target, statement.value);
  } else if (!TryConvert(context, statement.value, target)) {
    ReportWrongType(context, statement.value, target, "the assigned value");
  }
}

void ResolveIncrement(Context& context, const ast::IncrementStmt& statement) {
  const std::string_view verb = statement.op == ast::Operator::kAdd ? "increment" : "decrement";
  const sem::Type* type = ResolveTarget(context, statement.target, verb);
  if (type == nullptr) return;
  if (type->is_integer_scalar()) {
    ResolveUpdate(context, statement, statement.op, type, {});
    if (IsInSwizzleView(context, statement.target)) {
      context.Warn("chrome-refuses"_code, statement.span,
                   "Chrome refuses to $0 a component of a swizzle; write '$1= 1'", verb,
                   statement.op);
    }
  } else {
    context.Error("type-mismatch"_code, statement.target, "can only $0 an i32 or a u32, not '$1'",
                  verb, type);
  }
}

}  // namespace sheen::resolver
