#pragma once

#include "src/link/wesl/modules.h"
#include "src/link/wesl/plan.h"

namespace sheen::link::wesl {

// Gives another name to each global and local that cannot keep its own.
void SettleNames(Modules& modules, Plan& plan);

}  // namespace sheen::link::wesl
