#pragma once

#include <vector>

#include "src/base/diagnostics.h"
#include "src/sem/program.h"

namespace sheen::reflect {

struct ListedConstant {
  const sem::Variable* variable;
  bool is_written_out;
};

// The module-scope constants, in source order. Warns of each array or structure that does not fit
// in what is left of limits::kReflectedConstantBytes.
std::vector<ListedConstant> ListConstants(const sem::Program& program, diag::List& diagnostics);

}  // namespace sheen::reflect
