#pragma once

#include <cstdint>
#include <span>

#include "src/intrinsics/builtin.h"
#include "src/simplify/facts/facts.h"

// The ranges of the builtins that have no Op of their own, and so no rules.
namespace sheen::simplify {

bool HasKnownRange(intrinsics::Builtin builtin);

// What is known of each lane of a call's result, allowing for the error that the specification
// permits. `width` is the number of lanes in the first argument.
Facts BuiltinRange(intrinsics::Builtin builtin, const sem::Type* result, uint32_t width,
                   std::span<const Facts> arguments);

}  // namespace sheen::simplify
