#pragma once

#include "src/validator/context.h"

namespace sheen::validator {

// Warns of types and workgroups that WGSL allows, but that are too large for Chrome.
void WarnOfChromeLimits(const Context& context);

}  // namespace sheen::validator
