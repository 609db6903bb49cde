#pragma once

#include "src/analysis/state/state.h"
#include "src/sem/declaration.h"

namespace sheen::analysis {

// The value of a parameter of `function`, with what is known of the builtin inputs in it.
ValueId InputValue(State& state, const sem::Function& function, const sem::Variable& parameter);

}  // namespace sheen::analysis
