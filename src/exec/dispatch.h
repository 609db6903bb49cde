#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "src/base/arena.h"
#include "src/base/diagnostics.h"
#include "src/exec/resources.h"
#include "src/exec/settings.h"
#include "src/sem/program.h"

namespace sheen::exec {

// Its counts are within the limits of settings.h.
struct Launch {
  Extent workgroup_size;
  Extent workgroups;
  uint32_t subgroup_size;
  Extent observed_invocation;  // A global_invocation_id within the dispatch.
  size_t threads;
  // Called on the caller's thread, with the number of workgroups that have finished.
  std::function<void(uint64_t)> progress;
};

// Runs a compute entry point of a specialised program. `resources` has all that it uses, each large
// enough for its variable. Whatever the number of threads, the bytes that are left there and the
// diagnostics are those of running the workgroups one after another. Observed values live in
// `arena`.
Observations Dispatch(const sem::Program& program, const sem::Function& entry_point,
                      const Resources& resources, const Launch& launch, const Settings& settings,
                      Arena& arena, diag::List& diagnostics);

}  // namespace sheen::exec
