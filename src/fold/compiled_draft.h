#pragma once

#include <memory>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/fold/state/draft.h"
#include "src/writer/write.h"

namespace sheen::fold {

// A draft, written out and compiled.
struct CompiledDraft {
  // It is compiled without the features that are `turned_off`, and those that the draft's was.
  CompiledDraft(const Draft& draft, const writer::Style& style, FeatureSet turned_off = {});

  // Which of the draft's declarations holds the error.
  size_t PositionOf(const diag::Diagnostic& error) const;
  // The same for each of `errors`.
  std::vector<size_t> FaultyPositions() const;

  writer::Written written;
  ast::Tree tree;
  std::unique_ptr<sem::Program> program;  // Null after a syntax error.
  std::vector<diag::Diagnostic> errors;
};

}  // namespace sheen::fold
