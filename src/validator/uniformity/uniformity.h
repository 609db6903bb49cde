#pragma once

#include <span>

#include "src/validator/behaviors.h"
#include "src/validator/body_facts.h"
#include "src/validator/context.h"
#include "src/validator/diagnostic_filters.h"

namespace sheen::validator::uniformity {

// The uniformity analysis (#uniformity). `bodies` is indexed by DeclId.
void Check(const Context& context, Behaviors& behaviors, const DiagnosticFilters& filters,
           std::span<const BodyFacts> bodies);

}  // namespace sheen::validator::uniformity
