#pragma once

#include <span>
#include <vector>

#include "src/validator/behaviors.h"
#include "src/validator/body_facts.h"
#include "src/validator/context.h"
#include "src/validator/diagnostic_filters.h"

namespace sheen::validator::uniformity {

// The functions that need a graph, callees first: those in which a requirement could fail, and the
// callees that bear on it. Most shaders have none.
std::vector<const sem::Function*> SelectFunctions(const Context& context, Behaviors& behaviors,
                                                  const DiagnosticFilters& filters,
                                                  std::span<const BodyFacts> bodies);

}  // namespace sheen::validator::uniformity
