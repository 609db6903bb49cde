#pragma once

#include <span>

#include "src/link/preprocessor/macros.h"
#include "src/link/preprocessor/tokens.h"

namespace sheen::link {

// Whether the condition of an `#if` holds. `tokens` have had their macros expanded, and
// `directive` is the file span to blame if they end too soon. False after an error.
bool Holds(std::span<const MacroToken> tokens, Span directive, Macros& macros,
           ErrorReporter& reporter);

}  // namespace sheen::link
