#pragma once

#include "src/validator/behaviors.h"
#include "src/validator/body_facts.h"
#include "src/validator/context.h"
#include "src/validator/diagnostic_filters.h"

namespace sheen::validator {

// Checks the statements of `function`, and adds their @diagnostic attributes to `filters`.
BodyFacts CheckBody(const Context& context, Behaviors& behaviors, DiagnosticFilters& filters,
                    const sem::Function& function);

}  // namespace sheen::validator
