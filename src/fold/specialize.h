#pragma once

#include <span>
#include <string_view>

#include "src/base/diagnostics.h"
#include "src/fold/state/draft.h"

namespace sheen::fold {

// Spells out each define that was converted to the type of the `const` it replaced. Returns whether
// there is one.
bool KeepTypesOfDefines(Draft& draft, diag::List& diagnostics);

// Makes a `const` of each override that has a value, and writes the values of the expressions that
// depend on those. Returns whether there was any. Refuses -0, which no `const` is sure to keep.
bool FixOverrides(Draft& draft, diag::List& diagnostics);

// Drops the declarations that the entry points cannot reach, and returns whether there were any. An
// override that has no value stays, as a host that passes an unknown one gets an error.
bool KeepReachable(Draft& draft, std::span<const std::string_view> entry_points);

// Takes the default from each of `overrides`, positions in the draft, that no entry point reaches.
// It is never evaluated, but may be an error once others are constants. Returns whether there was
// any.
bool DropUnusedDefaults(Draft& draft, std::span<const size_t> overrides,
                        std::span<const std::string_view> entry_points);

}  // namespace sheen::fold
