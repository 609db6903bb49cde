#pragma once

#include "src/sem/declaration.h"
#include "src/simplify/simplifier.h"

namespace sheen::fold {

// The value of a parameter of `function`, with what is known of the builtin inputs in it.
simplify::ValueId InputValue(simplify::Simplifier& simplifier, const sem::Function& function,
                             const sem::Variable& parameter);

}  // namespace sheen::fold
