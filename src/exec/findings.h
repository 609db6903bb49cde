#pragma once

#include <cstdint>
#include <vector>

#include "src/base/diagnostics.h"

namespace sheen::exec {

struct Finding {
  uint32_t workgroup;
  diag::Diagnostic diagnostic;
};

// Reports the first finding of each kind at each place, up to the first error. The findings of one
// workgroup are in the order in which they were made.
void ReportFindings(std::vector<Finding> findings, diag::List& diagnostics);

}  // namespace sheen::exec
