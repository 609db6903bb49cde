#pragma once

#include "src/resolver/context.h"

// Expressions that reach into a value or into memory.
namespace sheen::resolver {

void ResolveIndex(Context& context, ast::ExprId id);
void ResolveMember(Context& context, ast::ExprId id);
void ResolveAddressOf(Context& context, ast::ExprId id);
void ResolveDereference(Context& context, ast::ExprId id);

// Makes a reference of an assignment's target that reaches memory through a swizzle of several
// components. False if that is an error.
bool ResolveSwizzleTarget(Context& context, ast::ExprId target);

// Whether `id` is a usable reference. If it is no reference, reports that one cannot `verb` it, and
// why. A variable that lacks its address space has an error of its own.
bool RequireReference(Context& context, ast::ExprId id, std::string_view verb);

bool IsVectorComponent(Context& context, ast::ExprId reference);

}  // namespace sheen::resolver
