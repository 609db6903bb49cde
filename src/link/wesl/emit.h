#pragma once

#include "src/link/wesl/modules.h"
#include "src/link/wesl/plan.h"

namespace sheen::link::wesl {

// Writes the linked text: the root as it stands, and then what is kept of each other module.
void Emit(Modules& modules, const Plan& plan);

}  // namespace sheen::link::wesl
