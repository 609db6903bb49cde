#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/base/source.h"
#include "src/ir/module.h"

namespace sheen::spirv {

struct SourceLine {
  std::string_view file;
  uint32_t line;  // Zero if it is not known.
  uint32_t column;
};

// Where the author wrote a span of the module.
using Locator = std::function<SourceLine(Span)>;

// SPIR-V 1.3 for a module that was lowered from an entry point, and has its guards. With `locate`,
// it has names and lines. Reports an error if it would exceed one of SPIR-V's limits.
std::vector<uint32_t> Write(const ir::Module& module, const Locator& locate,
                            diag::List& diagnostics);

}  // namespace sheen::spirv
