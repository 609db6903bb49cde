#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sheen/export.h"
#include "sheen/module.h"
#include "sheen/source_map.h"

// Specialises a module, and writes it as smaller WGSL that does the same.
namespace sheen {

struct FoldOptions {
  // The overrides that are given become constants; the others stay overrides. With an entry point,
  // what it cannot reach is dropped.
  PipelineOptions pipeline = {};
  // Takes no float to be NaN or infinite: in any function, or in those that are named.
  bool finite_math = false;
  std::vector<std::string> finite_math_functions = {};
  // Drops blankspace, and shortens the names that a host cannot see.
  bool minify = false;
  // If set, the result has a source map.
  std::optional<SourceMapOptions> source_map = {};
};

struct FoldStatistics {
  uint32_t bytes_before = 0;
  uint32_t bytes_after = 0;
  // The operators and calls in functions, but for those of const-expressions.
  uint32_t operations_before = 0;
  uint32_t operations_after = 0;
  uint32_t expressions_folded = 0;
  uint32_t branches_decided = 0;
  uint32_t statements_removed = 0;
  uint32_t flags_lowered = 0;
  // Those whose folded form would not have been valid, as when it is less uniform.
  uint32_t functions_declined = 0;
};

struct Folded {
  std::string source;
  FoldStatistics statistics;
  std::string source_map = {};  // From `source` to the authors' files.
};

// Options that were given to Module::Specialize do not carry over.
SHEEN_API Result<Folded> Fold(const Module& module, const FoldOptions& options = {});

}  // namespace sheen
