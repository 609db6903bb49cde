#pragma once

#include <cstddef>
#include <optional>
#include <span>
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
  // Says "did you mean" if a candidate came close: as a fix, given the place of the misspelling.
  void Suggest(diag::Diagnostic& diagnostic, std::optional<Span> place = {}) const;

 private:
  std::string_view misspelt_;
  std::optional<std::string_view> best_;
  size_t distance_to_beat_;
};

// Adds a note with the nearest of `known`, or with all of them if none is near and they are few.
void SuggestOneOf(std::span<const std::string_view> known, std::string_view misspelt,
                  diag::Diagnostic& diagnostic, std::optional<Span> place = {});

}  // namespace sheen
