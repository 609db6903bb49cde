#include "src/fold/version.h"

#include <algorithm>
#include <utility>

#include "src/parser/parse.h"
#include "src/resolver/resolve.h"
#include "src/validator/validate.h"

namespace sheen::fold {

Version::Version(const Draft& draft)
    : Version(writer::Write(draft.program.tree, draft.globals, draft.patch)) {}

Version::Version(writer::Written source) : written(std::move(source)) {
  diag::List diagnostics;
  parser::ParseModule("<folded>", written.text, {}, tree, diagnostics);
  if (!diagnostics.has_errors()) {
    program = resolver::Resolve(tree, {}, diagnostics);
    validator::Validate(*program, diagnostics);
  }
  if (!diagnostics.has_errors()) return;
  errors = diagnostics.TakeSorted();
  std::erase_if(errors, [](const auto& any) { return any.severity != diag::Severity::kError; });
}

size_t Version::PositionOf(const diag::Diagnostic& error) const {
  const auto found = std::ranges::lower_bound(written.spans, error.span.begin, {}, &Span::end);
  return std::min<size_t>(found - written.spans.begin(), written.spans.size() - 1);
}

}  // namespace sheen::fold
