#pragma once

#include "sheen/run.h"
#include "src/api/bridge.h"
#include "src/exec/resources.h"

namespace sheen::api {

// Gives each resource that `entry_point` uses its item of `given`, and reports one that is missing
// or does not suit it. The result points into `given`, whose empty textures are filled with zeros.
exec::Resources BindResources(const Compilation& pipeline, const sem::Function& entry_point,
                              Resources& given, diag::List& diagnostics);

}  // namespace sheen::api
