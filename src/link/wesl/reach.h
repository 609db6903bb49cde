#pragma once

#include "src/link/wesl/modules.h"
#include "src/link/wesl/plan.h"

namespace sheen::link::wesl {

// Keeps all of the root, which is the first module, and whatever it can reach in others. Works out
// what each name in that means.
Plan Reach(Modules& modules);

}  // namespace sheen::link::wesl
