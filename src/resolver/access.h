#pragma once

#include "src/resolver/context.h"

// Expressions that reach into a value or into memory.
namespace sheen::resolver {

void ResolveIndex(Context& context, ast::ExprId id);
void ResolveMember(Context& context, ast::ExprId id);
void ResolveAddressOf(Context& context, ast::ExprId id);
void ResolveDereference(Context& context, ast::ExprId id);

// Whether `id` is a reference. If not, reports that one cannot `verb` it, and why.
bool RequireReference(Context& context, ast::ExprId id, std::string_view verb);

}  // namespace sheen::resolver
