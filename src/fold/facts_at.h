#pragma once

#include "src/sem/program.h"
#include "src/simplify/facts/facts.h"

namespace sheen::fold {

// What holds of a value expression of a valid module whenever it is evaluated. Nothing is known of
// one that lies outside a function's body, or that cannot be reached.
simplify::Facts FactsAt(const sem::Program& program, ast::ExprId id);

}  // namespace sheen::fold
