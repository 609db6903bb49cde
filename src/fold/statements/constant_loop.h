#pragma once

#include "src/fold/expressions/constant_runner.h"
#include "src/fold/state/context.h"

namespace sheen::fold {

// Runs a loop that uses nothing but constants and locals whose values are known. Gives the block of
// assignments that can take its place, having made them, or else null.
const ast::Block* RunConstantLoop(Context& context, ConstantRunner& runner, const ast::Stmt& loop);

}  // namespace sheen::fold
