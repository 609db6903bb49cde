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

// A module in which each override has its default value, if it has one.
struct DefaultPipeline {
  std::unique_ptr<const sem::Program> program;
  diag::List diagnostics;
};
// Null if the module declares no override. It is made once. `module` is not specialised.
const DefaultPipeline* WithDefaultOverrides(const Compilation& module);

// The meaning of a module whose overrides have the values that it was specialised with, or else
// their defaults.
const sem::Program& ProgramWithOverrides(const Compilation& module);

}  // namespace sheen::api
