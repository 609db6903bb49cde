#pragma once

#include <memory>

#include "src/ir/module.h"

namespace sheen::ir {

// Lowers `root` and the functions that it calls. `program` is valid, outlives the result, and has
// a value for each override that they use. A branch that a constant rules out is left out.
std::unique_ptr<Module> Lower(const sem::Program& program, const sem::Function& root);

}  // namespace sheen::ir
