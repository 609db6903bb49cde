#pragma once

#include <span>
#include <vector>

#include "src/fold/state/context.h"
#include "src/fold/state/draft.h"
#include "src/fold/statistics.h"

namespace sheen::fold {

// What is known of one module-scope declaration from round to round.
struct Progress {
  CalleeSummary summary = {};
  bool finite_math = false;
  // Whether the last round changed neither it nor anything that it calls, so later ones can skip
  // it.
  bool is_settled = false;
  // Whether this round must leave it as it is.
  bool is_frozen = false;
  bool was_changed = false;
  bool is_constant = false;  // Of a `private` variable that nothing writes.
};

// Folds each declaration of the draft once. `progress` is parallel to the draft's globals.
Statistics FoldOnce(Draft& draft, std::span<Progress> progress);

}  // namespace sheen::fold
