#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

void ResolveConstAssert(Context& context, ast::ExprId condition);

}  // namespace sheen::resolver
