#pragma once

#include "src/validator/context.h"

namespace sheen::validator {

// Checks the pointer parameters of `function`, and its calls to other user-defined functions.
void CheckParametersAndCalls(const Context& context, const sem::Function& function);

// Whether a pointer or a reference covers the whole of its root identifier. A part never has the
// type of the whole, so there is no need to trace it back through `let` declarations.
bool IsFullView(const sem::Expr& view);

}  // namespace sheen::validator
