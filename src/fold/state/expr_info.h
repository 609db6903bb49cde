#pragma once

#include <cstdint>

#include "src/analysis/state/memory.h"
#include "src/sem/enums.h"

namespace sheen::fold {

using analysis::PlaceId;
using simplify::ValueId;

// What is known of an expression, as it is now written.
struct ExprInfo {
  ValueId value = {};    // None until it is needed, if nothing is known of it.
  PlaceId place = {};    // Of a reference or a pointer.
  uint32_t cost = 0;     // The operations in it.
  uint32_t effects = 0;  // The calls in it that must be made.
  // How many `&&` and `||` have it on their right. Its value is only known to hold under those.
  uint16_t guards = 0;
  sem::Stage stage = sem::Stage::kRuntime;
  bool mentions_override : 1 = false;  // Or memory that one may size.
  // Whether an override on the left of `&&` or `||` may be hiding an error on the right.
  bool hides_errors : 1 = false;
  // Whether an override-expression in it was rewritten by what holds only on this path. Pipeline
  // creation evaluates it on every path, and may then get another value.
  bool is_path_dependent : 1 = false;
};

}  // namespace sheen::fold
