#pragma once

#include "src/simplify/graph.h"

namespace sheen::simplify {

// Simplifies what builds, takes apart or converts a value, with no need of facts: `vec2(a, b).y`
// is `b`, and `v.zyx.x` is `v.z`. No id if nothing simpler is known.
ValueId SimplifyComposite(Graph& graph, const Operation& operation);

}  // namespace sheen::simplify
