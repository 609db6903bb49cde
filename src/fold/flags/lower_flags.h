#pragma once

#include <cstdint>

#include "src/fold/state/context.h"

namespace sheen::fold {

// Turns the function's integer flags into booleans, and returns how many there were. The function
// has no other change in the draft, and its stores have been found.
uint32_t LowerFlags(Context& context, const sem::Function& function);

}  // namespace sheen::fold
