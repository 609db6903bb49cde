#pragma once

#include "src/fold/state/draft.h"

namespace sheen::fold {

enum class ArgumentPolicy : uint8_t {
  kForBranches,  // Only where a parameter decides a branch, as the author may want the rest kept.
  kForSpeed,     // Also wherever every call gives the same constant.
  kForSize,      // The same, but a function is copied only if hardly any code is then there twice.
};

// Turns parameters that are always given constants into `let`s, which later rounds fold. If calls
// give a few different ones that decide branches, each gets its own copy of a small function. Only
// functions that an entry point reaches change, as only their calls are all known. Returns whether
// any did.
bool FixConstantArguments(Draft& draft, ArgumentPolicy policy);

}  // namespace sheen::fold
