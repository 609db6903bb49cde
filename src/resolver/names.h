#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

// Gives a name, which has been bound, the meaning of what it names.
void ResolveName(Context& context, ast::ExprId id);

}  // namespace sheen::resolver
