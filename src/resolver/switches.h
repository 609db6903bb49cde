#pragma once

#include "src/resolver/context.h"

namespace sheen::resolver {

// The selector and the case selectors of a switch, but not the bodies of its clauses.
void ResolveSelectors(Context& context, const ast::SwitchStmt& statement);

}  // namespace sheen::resolver
