#pragma once

#include <cstdint>

#include "src/simplify/prover/problem.h"
#include "src/simplify/simplifier.h"

namespace sheen::simplify {

// Whether reasoning about whole numbers shows that goals about scalars cannot hold. It is strong
// where working bit by bit is weak: in products, quotients and remainders. The simplifier has
// assumed the goals.
bool RefuteByArithmetic(Simplifier& simplifier, Goals goals, int64_t steps);

}  // namespace sheen::simplify
