#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

// Resolves every node of the expression `root`, operands first.
void ResolveTree(Context& context, ast::ExprId root);

// Gives a value to a const-expression that `&&` or `||` skips, for a rule that needs it even so.
void EvaluateIfSkipped(Context& context, ast::ExprId root);

// ResolveTree, then the type of the loaded value. Null after an error.
const sem::Type* ResolveValue(Context& context, ast::ExprId root);

// ResolveTree, then the type that it denotes. Null after an error.
const sem::Type* ResolveType(Context& context, ast::ExprId root);

// ResolveValue for what must be a bool. `what` is the subject of the error.
bool ResolveCondition(Context& context, ast::ExprId root, std::string_view what);

}  // namespace sheen::resolver
