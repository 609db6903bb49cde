#include "src/base/diagnostics.h"

#include <algorithm>
#include <utility>

#include "src/base/limits.h"

namespace sheen::diag {

Diagnostic& List::Add(Severity severity, Span span, std::string message) {
  uint32_t& count = severity == Severity::kError ? error_count_ : other_count_;
  Diagnostic diagnostic{severity, phase_, span, std::move(message), {}};
  if (++count > limits::kDiagnostics) return last_dropped_.emplace(std::move(diagnostic));
  return kept_.emplace_back(std::move(diagnostic));
}

bool List::full() const { return error_count_ >= limits::kDiagnostics; }

std::vector<Diagnostic> List::TakeSorted() {
  std::stable_sort(kept_.begin(), kept_.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return a.span.begin < b.span.begin;
  });
  if (last_dropped_) {
    const Span after_last{kept_.back().span.end, kept_.back().span.end};
    std::string notice =
        Format("further diagnostics are left out: the limit is $0", limits::kDiagnostics);
    kept_.push_back({Severity::kInfo, phase_, after_last, std::move(notice), {}});
  }
  return std::exchange(kept_, {});
}

}  // namespace sheen::diag
