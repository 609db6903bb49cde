#pragma once

#include "src/resolver/context.h"
#include "src/resolver/predeclared.h"

namespace sheen::resolver {

// The type that a predeclared name denotes with its template arguments, which have been resolved.
// Null after an error.
const sem::Type* GenerateType(Context& context, ast::ExprId name, Predeclared generator);

// Makes an array type, or reports at `at` that it is past a limit.
const sem::Type* ArrayWithinLimits(Context& context, ast::ExprId at, const sem::Type* element,
                                   uint32_t count, const sem::OverrideCount* override_count);

// Whether a type that has just been made is within the limits. Null stands for one too large.
bool CheckTypeLimits(Context& context, Span at, const sem::Type* type);

}  // namespace sheen::resolver
