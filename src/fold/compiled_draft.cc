#include "src/fold/compiled_draft.h"

#include <algorithm>
#include <utility>

#include "src/base/warnings.h"
#include "src/frontend/frontend.h"

namespace sheen::fold {

CompiledDraft::CompiledDraft(const Draft& draft, const writer::Style& style, FeatureSet turned_off)
    : written(writer::Write(draft.program.tree, draft.globals, draft.patch, style)) {
  turned_off |= draft.program.features.turned_off();
  diag::List diagnostics;
  program = frontend::Compile({.name = "<folded>", .text = written.text, .turned_off = turned_off},
                              tree, diagnostics);
  if (!diagnostics.has_errors()) return;
  errors = diagnostics.TakeSorted({});
  std::erase_if(errors, [](const auto& any) { return any.severity != diag::Severity::kError; });
}

size_t CompiledDraft::PositionOf(const diag::Diagnostic& error) const {
  const auto found = std::ranges::lower_bound(written.spans, error.span.begin, {}, &Span::end);
  return std::min<size_t>(found - written.spans.begin(), written.spans.size() - 1);
}

std::vector<size_t> CompiledDraft::FaultyPositions() const {
  std::vector<size_t> positions;
  for (const diag::Diagnostic& error : errors) positions.push_back(PositionOf(error));
  return positions;
}

}  // namespace sheen::fold
