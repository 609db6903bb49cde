#pragma once

#include <vector>

#include "src/sem/program.h"
#include "src/validator/pipeline/device_limits.h"

namespace sheen::validator {

// The entry points that CheckTotals refuses, found without a walk from each. One may be repeated.
std::vector<const sem::Function*> EntryPointsOverTotals(const sem::Program& program,
                                                        const DeviceLimits& limits);

}  // namespace sheen::validator
