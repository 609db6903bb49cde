#pragma once

#include <span>
#include <string>

#include "sheen/spirv.h"

namespace sheen::cli {

// A header for C and C++ with an array of each module's words. For the name `blur` and the
// entry point `main`, the array is `blur_main_spirv`.
std::string SpirvAsHeader(const std::string& name, std::span<const SpirvModule> modules);

}  // namespace sheen::cli
