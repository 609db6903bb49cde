#pragma once

#include "src/simplify/graph.h"

namespace sheen::simplify {

// A composite with more parts than this is not followed part by part.
inline constexpr uint32_t kMostParts = 16;

// A composite that has the parts on which `a` and `b` agree. Its others are new opaque values.
ValueId CommonParts(Graph& graph, ValueId a, ValueId b);

// Simplifies what builds, takes apart or converts a value, with no need of facts: `vec2(a, b).y`
// is `b`, and `v.zyx.x` is `v.z`. No id if nothing simpler is known.
ValueId SimplifyComposite(Graph& graph, const Operation& operation);

}  // namespace sheen::simplify
