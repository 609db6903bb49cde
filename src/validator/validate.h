#pragma once

#include "src/base/diagnostics.h"
#include "src/sem/program.h"

namespace sheen::validator {

// Reports the shader-creation errors that the resolver leaves. `program` may have errors of its
// own: rules that depend on a wrong part pass over it.
void Validate(const sem::Program& program, diag::List& diagnostics);

}  // namespace sheen::validator
