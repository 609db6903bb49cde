#pragma once

#include <span>

#include "src/validator/context.h"
#include "src/validator/layout.h"

namespace sheen::validator {

// Checks a `const`, an `override` or a `var` at module scope.
void CheckGlobalVariable(const Context& context, UniformLayout& layout,
                         const sem::Variable& variable);
// Checks a `const`, a `let` or a `var` in a function.
void CheckLocalVariable(const Context& context, const ast::Variable& node);
// Checks that each pointer type in the source describes memory that could exist.
void CheckPointerTypes(const Context& context, UniformLayout& layout);
void CheckOverrideIds(const Context& context);

}  // namespace sheen::validator
