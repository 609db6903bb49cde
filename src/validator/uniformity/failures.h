#pragma once

#include "src/validator/uniformity/expressions.h"

namespace sheen::validator::uniformity {

// Reports a requirement that the current graph cannot meet, at the builtin that it comes from, with
// notes that lead through the calls and back to the non-uniform value.
void ReportFailure(const State& state, const Requirement& requirement);

}  // namespace sheen::validator::uniformity
