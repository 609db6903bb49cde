#pragma once

#include <optional>
#include <string>

#include "src/ir/module.h"

namespace sheen::ir {

// Describes the first instruction that breaks a rule of structure, scope or type, if one does.
// That is a fault of the pass that made it, never of the source.
std::optional<std::string> FindFault(const Module& module);

}  // namespace sheen::ir
