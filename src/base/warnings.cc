#include "src/base/warnings.h"

#include <algorithm>

namespace sheen::diag {
namespace {

// clang-format off
constexpr std::string_view kWarningCodes[] = {
    "byte-order-mark",
    "chrome-refuses",
    "constant-comparison",
    "constant-left-out",
    "data-race",
    "division-by-zero",
    "endless-loop",
    "index-out-of-bounds",
    "invalid-pipeline",
    "macro-redefined",
    "out-of-bounds",
    "override-by-name",
    "risky-wildcard",
    "uniformity",
    "unknown-diagnostic-rule",
    "unreachable-code",
    "unresolved-import",
    "unused-condition",
    "unused-declaration",
    "zero-divisor",
};
// clang-format on

constexpr std::string_view kOffByDefault = "unused-declaration";

}  // namespace

std::span<const std::string_view> WarningCodes() { return kWarningCodes; }

std::optional<size_t> FindWarning(std::string_view code) {
  const auto* found = std::ranges::find(kWarningCodes, code);
  if (found == std::end(kWarningCodes)) return std::nullopt;
  return found - std::begin(kWarningCodes);
}

bool WarningPolicy::Set(std::string_view code, Severity severity) {
  severities_.resize(std::size(kWarningCodes));
  if (code == "all") {
    std::optional<Severity>& unused = severities_[*FindWarning(kOffByDefault)];
    const bool stays_off = unused.value_or(Severity::kOff) == Severity::kOff;
    std::ranges::fill(severities_, severity);
    if (stays_off) unused = Severity::kOff;
    return true;
  }
  const std::optional<size_t> place = FindWarning(code);
  if (place) severities_[*place] = severity;
  return place.has_value();
}

bool WarningPolicy::TurnsOn(std::string_view code) const {
  return !severities_.empty() &&
         severities_[*FindWarning(code)].value_or(Severity::kOff) != Severity::kOff;
}

Severity WarningPolicy::SeverityOf(const Diagnostic& diagnostic) const {
  if (severities_.empty() || diagnostic.severity == Severity::kError) return diagnostic.severity;
  const std::optional<Severity> wanted = severities_[*FindWarning(diagnostic.code.name)];
  // What the source has lowered to `info` can be turned off, but is not raised again.
  if (diagnostic.severity == Severity::kInfo && wanted != Severity::kOff) return Severity::kInfo;
  return wanted.value_or(diagnostic.severity);
}

}  // namespace sheen::diag
