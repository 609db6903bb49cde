#pragma once

#include <cstdint>

#include "src/fold/context.h"

namespace sheen::fold {

// Turns into a `bool` each local integer that only ever holds two constants and is only compared
// with constants. Returns how many there were. The function has no other change in the draft, and
// its stores have been found.
uint32_t LowerFlags(Context& context, const sem::Function& function);

}  // namespace sheen::fold
