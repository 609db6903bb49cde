#pragma once

#include "sheen/run.h"

namespace sheen::cli {

// Runs again a test that returned false, and gives an error with the values that decided so.
Diagnostic ExplainFailure(const Module& module, const Declaration& test, ExecutionOptions options);

}  // namespace sheen::cli
