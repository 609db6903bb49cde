#pragma once

#include <span>

#include "src/sem/declaration.h"
#include "src/spirv/code.h"
#include "src/spirv/memory.h"
#include "src/spirv/subroutines.h"

namespace sheen::spirv {

// Writes the function that Vulkan calls. It clears the `workgroup` variables, reads the stage's
// inputs, calls the module's first function, which is `source`, and writes the outputs.
void WriteEntryPoint(const sem::Function& source, std::span<const Place* const> workgroup,
                     Code& code, Memory& memory, Subroutines& subroutines);

}  // namespace sheen::spirv
