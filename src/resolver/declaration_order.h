#pragma once

#include "src/base/diagnostics.h"
#include "src/sem/program.h"

namespace sheen::resolver {

// Fills `program.globals` so that each follows those it uses, and otherwise keeps source order.
// Reports each cycle, and marks the declaration that closes it as wrong.
void OrderDeclarations(sem::Program& program, diag::List& diagnostics);

}  // namespace sheen::resolver
