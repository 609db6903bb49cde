#pragma once

#include "src/resolver/context.h"

// The statements that write memory.
namespace sheen::resolver {

void ResolveAssignment(Context& context, const ast::AssignStmt& statement);
void ResolveIncrement(Context& context, const ast::IncrementStmt& statement);

}  // namespace sheen::resolver
