#pragma once

#include "src/validator/context.h"

namespace sheen::validator {

// Checks that no call lets its callee write to memory that the callee also reaches another way.
void CheckAliasing(const Context& context);

}  // namespace sheen::validator
