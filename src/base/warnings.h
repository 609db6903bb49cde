#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "src/base/diagnostics.h"

namespace sheen::diag {

// The code of every warning. No error has one of these.
std::span<const std::string_view> WarningCodes();
// The place of `code` in that list.
std::optional<size_t> FindWarning(std::string_view code);

// What the user wants done with each warning.
class WarningPolicy {
 public:
  // `code` may be "all", which leaves off a warning that is off by default. Returns false if it
  // names no warning.
  bool Set(std::string_view code, Severity severity);
  // Of a warning that is off by default.
  bool TurnsOn(std::string_view code) const;
  Severity SeverityOf(const Diagnostic& diagnostic) const;

 private:
  std::vector<std::optional<Severity>> severities_;  // By place; empty until something is set.
};

}  // namespace sheen::diag
