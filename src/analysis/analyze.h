#pragma once

#include "absl/functional/function_ref.h"
#include "src/analysis/fact_table.h"
#include "src/sem/program.h"

// Each of these takes time that is linear in the size of the module.
namespace sheen::analysis {

// For a back end: which indices and divisors need no guard when `entry_point` runs. What it reaches
// is valid, and its overrides have values. Memory safety rests on the result, so it relies on no
// float, and on no memory but the invocation's own, uniform buffers and immediate data.
FactTable FindIdleGuards(const sem::Program& program, const sem::Function& entry_point);

// For people: every fact about every function of a valid module, with the range of each value. A
// parameter's range covers the calls in the module. The caller holds a ScopedFloatEnvironment.
FactTable FindRanges(const sem::Program& program);

// For warnings: as FindRanges, but of the suspect functions alone, and without most ranges.
FactTable FindFaults(const sem::Program& program,
                     absl::FunctionRef<bool(const sem::Function&)> is_suspect);

}  // namespace sheen::analysis
