#pragma once

#include <span>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/sem/program.h"
#include "src/validator/pipeline/device_limits.h"

// WebGPU's rules for pipelines. Each `program` is a valid module, or the result of
// resolver::ApplyOverrides on one.
namespace sheen::validator {

// Reports the pipeline-creation errors that the resolver leaves. `entry_points` is one of
// `program`'s, or a vertex and a fragment one in that order. What they use has no error.
void ValidatePipeline(const sem::Program& program,
                      std::span<const sem::Function* const> entry_points,
                      const DeviceLimits& limits, diag::List& diagnostics);

// The entry points, in source order, that use a declaration that has an error, or that
// ValidatePipeline refuses. The time is linear in the size of the module, however many there are.
std::vector<const sem::Function*> FailingEntryPoints(const sem::Program& program,
                                                     const DeviceLimits& limits);

// Whether one entry of a bind group layout can serve both resources.
bool FitOneEntry(const sem::Variable& a, const sem::Variable& b);

}  // namespace sheen::validator
