#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

// A function's attributes, its signature, and the types in its statements.
void ResolveFunction(Context& context, const ast::Function& node);

}  // namespace sheen::resolver
