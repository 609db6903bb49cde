#include "src/base/diagnostics.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "src/base/limits.h"
#include "src/base/warnings.h"

namespace sheen::diag {

Diagnostic& Diagnostic::AddFix(std::string description, std::vector<Edit> edits) {
  fixes.push_back({std::move(description), std::move(edits)});
  return *this;
}

Diagnostic& List::Add(Severity severity, Code code, Span span, std::string message) {
  uint32_t* count = &error_count_;
  if (severity != Severity::kError) {
    const std::optional<size_t> place = FindWarning(code.name);
    assert(place && "a warning's code belongs in warnings.cc");
    warning_counts_.resize(WarningCodes().size());
    count = &warning_counts_[*place];
  }
  Diagnostic diagnostic{severity, phase_, code, span, std::move(message)};
  // One past the limit is kept, which tells TakeSorted that there were more.
  if (++*count > limits::kDiagnostics + 1) return dropped_.emplace(std::move(diagnostic));
  return kept_.emplace_back(std::move(diagnostic));
}

bool List::full() const { return error_count_ >= limits::kDiagnostics; }

std::vector<Diagnostic> List::TakeSorted(const WarningPolicy& policy) {
  std::vector<Diagnostic> taken;
  uint32_t errors = 0;
  uint32_t others = 0;
  for (Diagnostic& diagnostic : std::exchange(kept_, {})) {
    // That warning is about valid WGSL.
    if (has_errors() && diagnostic.code.name == "chrome-refuses") continue;
    diagnostic.severity = policy.SeverityOf(diagnostic);
    if (diagnostic.severity == Severity::kOff) continue;
    uint32_t& count = diagnostic.severity == Severity::kError ? errors : others;
    if (++count <= limits::kDiagnostics) taken.push_back(std::move(diagnostic));
  }
  std::stable_sort(taken.begin(), taken.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return a.span.begin < b.span.begin;
  });
  if (std::max(errors, others) > limits::kDiagnostics) {
    const Span after_last{taken.back().span.end, taken.back().span.end};
    taken.push_back(
        {Severity::kInfo, phase_, "too-many-diagnostics"_code, after_last,
         Format("further diagnostics are left out: the limit is $0", limits::kDiagnostics)});
  }
  return taken;
}

}  // namespace sheen::diag
