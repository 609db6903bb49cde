#pragma once

#include "src/fold/interpreter/interpreter.h"
#include "src/fold/state/context.h"

namespace sheen::fold {

// Runs a loop that uses nothing but constants and locals whose values are known. Gives the block of
// assignments that can take its place, having made them, or else null.
const ast::Block* RunConstantLoop(Context& context, Interpreter& interpreter,
                                  const ast::Stmt& loop);

}  // namespace sheen::fold
