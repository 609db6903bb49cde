#pragma once

#include "src/link/context.h"
#include "src/link/wesl/plan.h"

namespace sheen::link::wesl {

// The rules on which declarations may be `private` or `public`.
void CheckVisibility(const Plan& plan, Context& context);

}  // namespace sheen::link::wesl
