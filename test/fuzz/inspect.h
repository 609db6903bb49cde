#pragma once

#include <algorithm>
#include <string>

#include "sheen/diagnostic.h"
#include "test/fuzz/require.h"

namespace sheen::fuzz {

inline bool IsRawControl(char c) {
  return (c >= 0 && c < ' ' && c != '\n' && c != '\t') || c == '\x7f';
}

// Checks what every result promises, and gives its diagnostics as text.
template <typename T>
std::string Inspect(const Result<T>& result) {
  std::string text;
  bool has_error = false;
  for (const Diagnostic& diagnostic : result.diagnostics) {
    has_error |= diagnostic.severity == Severity::kError;
    text += Render(diagnostic);
  }
  Require(has_error != result.value.has_value(), "there is a value or an error", text);
  Require(std::ranges::none_of(text, IsRawControl), "control characters are escaped", text);
  return text;
}

}  // namespace sheen::fuzz
