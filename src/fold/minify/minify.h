#pragma once

#include <cstdint>
#include <vector>

#include "src/fold/state/draft.h"

// The passes that only `--minify` makes. Each takes a fresh draft of a module in which no two
// declarations have one name, and returns whether it changed anything.
namespace sheen::fold {

// Compilers refuse expressions that are nested too deep, so inlining stops at this height.
inline constexpr uint32_t kMostInlinedHeight = 32;

// inline_constants.cc: writes the value of each count in a type, and of each number in an
// attribute.
bool FoldCounts(Draft& draft);
// inline_constants.cc: puts a `const` or an `alias` in place of its name, where that is shorter.
bool InlineConstants(Draft& draft);
// inline_lets.cc: the same for a run-time value that is used once.
bool InlineLets(Draft& draft);
// inline_functions.cc: the same for a function that is called once, and is one `return` or has
// none. A function stays apart from a caller that assumes otherwise of its floats.
bool InlineFunctions(Draft& draft, const std::vector<bool>& has_finite_math);
// shorten_statements.cc: `x = x + 1` becomes `x++`, `else { if` becomes `else if`, and so on.
bool ShortenStatements(Draft& draft);

// respell.cc: gives each type, literal and constructor its shortest spelling. This comes last, as
// the rounds of folding would spell them out again.
bool Respell(Draft& draft);

}  // namespace sheen::fold
