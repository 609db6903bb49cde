#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "sheen/diagnostic.h"

namespace sheen {

// The value of a step that must succeed. Otherwise the test fails, with the diagnostics.
template <typename T>
T Must(Result<T> result) {
  if (result) return std::move(*result.value);
  std::string text;
  for (const Diagnostic& diagnostic : result.diagnostics) text += Render(diagnostic);
  throw std::runtime_error(text);
}

// The only diagnostic of a step that must fail.
template <typename T>
Diagnostic MustFail(const Result<T>& result) {
  if (result || result.diagnostics.size() != 1) throw std::runtime_error("expected one error");
  return result.diagnostics[0];
}

}  // namespace sheen
