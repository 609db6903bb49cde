#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

// A call of a function, a builtin or a constructor.
void ResolveCall(Context& context, ast::ExprId id);

// Reports a resolved call whose result must be used.
void CheckResultMayBeIgnored(Context& context, ast::ExprId call);

}  // namespace sheen::resolver
