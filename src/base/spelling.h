#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "src/base/diagnostics.h"

namespace sheen {

// Finds the name that a misspelling most likely meant.
class SpellingGuess {
 public:
  explicit SpellingGuess(std::string_view misspelt);

  void Consider(std::string_view candidate);
  template <typename Names>
  SpellingGuess& ConsiderAll(const Names& candidates) {
    for (std::string_view candidate : candidates) Consider(candidate);
    return *this;
  }

  std::optional<std::string_view> best() const { return best_; }
  // Adds a "did you mean" note if a candidate came close.
  void Suggest(diag::Diagnostic& diagnostic) const;

 private:
  std::string_view misspelt_;
  std::optional<std::string_view> best_;
  size_t distance_to_beat_;
};

}  // namespace sheen
