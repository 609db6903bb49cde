#pragma once

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "src/base/diagnostics.h"
#include "src/sem/program.h"

// Warnings about valid code that cannot do what it seems meant to. `program` has no errors.
namespace sheen::analysis {

// Warns of indices that are always out of bounds, divisors that are always zero, loops that cannot
// end, comparisons that their type decides, and unreachable code. `is_conditional` tells whether a
// span holds text that a macro gave, or that an `#if` or an `@if` chose. The caller holds a
// ScopedFloatEnvironment.
void WarnOfFaults(const sem::Program& program, absl::FunctionRef<bool(Span)> is_conditional,
                  diag::List& diagnostics);

// Warns of declarations that nothing names, if `is_own` is true of the span of their name.
void WarnOfUnusedDeclarations(const sem::Program& program, absl::FunctionRef<bool(Span)> is_own,
                              diag::List& diagnostics);

}  // namespace sheen::analysis
