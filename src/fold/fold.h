#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/base/mapping.h"
#include "src/fold/statistics.h"
#include "src/sem/program.h"

namespace sheen::fold {

struct Options {
  // Unless there are none, keeps only these, the overrides, and what those reach.
  std::span<const std::string_view> entry_points = {};
  // The functions in which no float is NaN or infinite.
  std::span<const std::string_view> finite_math = {};
  bool minify = false;
  bool is_mapped = false;
};

struct Folded {
  std::string source;
  Statistics statistics = {};
  uint32_t operations_before = 0;
  uint32_t operations_after = 0;
  // Functions that were left as they stood, as their folded form would not have been valid.
  uint32_t declined = 0;
  std::vector<Mapping> mappings = {};  // Into the given program, if `is_mapped`.
};

// `program` is valid. The overrides that have values in it become constants; if that makes the
// module invalid, it reports an error. The caller holds a ScopedFloatEnvironment.
Folded Fold(const sem::Program& program, const Options& options, diag::List& diagnostics);

}  // namespace sheen::fold
