#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

// A call whose callee is a type or a type generator.
void ResolveConstructor(Context& context, ast::ExprId id);

}  // namespace sheen::resolver
