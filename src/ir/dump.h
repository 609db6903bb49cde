#pragma once

#include <string>

#include "src/ir/module.h"

namespace sheen::ir {

// A line for each global and each instruction. Constants are written where they are used.
std::string Dump(const Module& module);

}  // namespace sheen::ir
