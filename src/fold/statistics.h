#pragma once

#include <cstdint>

namespace sheen::fold {

// What folding did.
struct Statistics {
  Statistics& operator+=(const Statistics& other) {
    expressions += other.expressions;
    branches += other.branches;
    statements += other.statements;
    flags += other.flags;
    return *this;
  }
  bool operator==(const Statistics&) const = default;

  uint32_t expressions = 0;  // Replaced by a constant or by something simpler.
  uint32_t branches = 0;     // Conditions, cases and loops that were decided.
  uint32_t statements = 0;   // Removed as unused or unreachable.
  uint32_t flags = 0;        // Integers that became booleans.
};

}  // namespace sheen::fold
