#pragma once

#include <cstdint>

#include "src/ir/module.h"

namespace sheen::ir {

struct GuardCount {
  uint32_t kept = 0;
  uint32_t removed = 0;
};

struct GuardCounts {
  GuardCount fixed_array_indices;
  GuardCount runtime_array_indices;
  GuardCount vector_indices;
  GuardCount buffer_views;
  GuardCount texture_accesses;
  GuardCount divisors;
};

// Afterwards no index, view or texel lies outside its resource, and no integer division is by zero
// or overflows. A guard that is proved needless is left out. The module was lowered from an entry
// point.
GuardCounts AddGuards(Module& module);

}  // namespace sheen::ir
