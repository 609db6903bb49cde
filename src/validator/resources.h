#pragma once

#include "src/validator/context.h"

namespace sheen::validator {

// Checks that no entry point uses two resources with one binding, or two immediate variables.
void CheckResourceInterfaces(const Context& context);

}  // namespace sheen::validator
