#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "src/ir/module.h"

namespace sheen::spirv {

struct SourceLine {
  std::string_view file;
  uint32_t line;
  uint32_t column;
};

// Where the author wrote what is at an offset of the module.
using Locator = std::function<SourceLine(uint32_t)>;

struct Written {
  std::vector<uint32_t> words;  // None if they would exceed one of SPIR-V's limits.
  std::string exceeded;         // That limit, as in "255 parameters in one function".
};

// SPIR-V 1.3 for a module that was lowered from an entry point, and has its guards. With `locate`,
// it has names and lines.
Written Write(const ir::Module& module, const Locator& locate);

}  // namespace sheen::spirv
