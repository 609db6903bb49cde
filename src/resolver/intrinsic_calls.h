#pragma once

#include "src/resolver/context.h"

// Operators and builtin functions: those whose meaning is a row of the intrinsic table.
namespace sheen::resolver {

// A unary or binary operator other than `&` and `*` on memory.
void ResolveOperator(Context& context, ast::ExprId id);

void ResolveBuiltinCall(Context& context, ast::ExprId id);

// `target op= value`, where `value` has been loaded. Without `value`, `target++` or `target--`.
void ResolveUpdate(Context& context, const ast::Stmt& statement, ast::Operator op,
                   const sem::Type* target, ast::ExprId value);

}  // namespace sheen::resolver
