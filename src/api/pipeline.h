#pragma once

#include "src/api/bridge.h"
#include "src/resolver/resolve.h"
#include "src/validator/pipeline/device_limits.h"

namespace sheen::api {

validator::DeviceLimits ReadLimits(std::span<const Limit> given, diag::List& diagnostics);

// Pipeline creation for a module that is not itself specialised. After an error, the result may
// have no program.
CompilationPtr CreatePipeline(const CompilationPtr& module, const PipelineOptions& options,
                              resolver::OverrideDefaults defaults, diag::List& diagnostics);
// The same, but without an entry point it makes a pipeline of each one, and lists them all.
CompilationPtr CreateEveryPipeline(const CompilationPtr& module, const PipelineOptions& options,
                                   diag::List& diagnostics);

}  // namespace sheen::api
