#pragma once

#include "src/fold/state/draft.h"

namespace sheen::fold {

// Makes a `const` of each override that has a value, and writes the values of the expressions that
// depend on those. Returns whether there was any.
bool FixOverrides(Draft& draft);

// Drops the declarations that `entry_point` cannot reach. Returns whether there were any.
bool KeepReachable(Draft& draft, const sem::Decl& entry_point);

}  // namespace sheen::fold
