#pragma once

#include <span>

#include "src/validator/body_facts.h"
#include "src/validator/context.h"

namespace sheen::validator {

// Checks that entry points reach only the builtins, variables and `discard` statements that their
// stages allow. `bodies` is indexed by DeclId.
void CheckStageRestrictions(const Context& context, std::span<const BodyFacts> bodies);

}  // namespace sheen::validator
