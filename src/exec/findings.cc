#include "src/exec/findings.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

namespace sheen::exec {

void ReportFindings(std::vector<Finding> findings, diag::List& diagnostics) {
  std::ranges::stable_sort(findings, {}, &Finding::workgroup);
  std::set<std::tuple<std::string_view, uint32_t, uint32_t>> seen;
  for (Finding& finding : findings) {
    diag::Diagnostic& found = finding.diagnostic;
    // Both halves of `a[i] += 1` race, but once is enough to say so.
    const uint32_t end = found.code.name == "data-race" ? 0 : found.span.end;
    if (!seen.emplace(found.code.name, found.span.begin, end).second) continue;
    if (found.phase == diag::Phase::kPipelineCreation) diagnostics.set_phase(found.phase);
    diagnostics.Add(found.severity, found.code, found.span, std::move(found.message)).notes =
        std::move(found.notes);
    if (found.severity == diag::Severity::kError) return;
  }
}

}  // namespace sheen::exec
