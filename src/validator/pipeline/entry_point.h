#pragma once

#include "src/validator/pipeline/pipeline_context.h"

namespace sheen::validator {

// The rules on an entry point's own attributes, inputs and outputs.
void CheckEntryPointLimits(const PipelineContext& context, const sem::Function& entry_point);

// Each input that `fragment` takes at a location must be an output of `vertex`.
void CheckStagesMatch(const Context& context, const sem::Function& vertex,
                      const sem::Function& fragment);

}  // namespace sheen::validator
