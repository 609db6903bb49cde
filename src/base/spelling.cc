#include "src/base/spelling.h"

#include <algorithm>
#include <array>

#include "src/base/ascii.h"

namespace sheen {
namespace {

constexpr size_t kLongestName = 48;
constexpr size_t kEditCost = 2;
constexpr size_t kCaseCost = 1;

size_t SubstitutionCost(char a, char b) {
  if (a == b) return 0;
  return AsciiLower(a) == AsciiLower(b) ? kCaseCost : kEditCost;
}

// Counts insertions, deletions, substitutions and swaps of neighbours. Gives up at `cutoff`.
size_t EditDistance(std::string_view a, std::string_view b, size_t cutoff) {
  using Row = std::array<size_t, kLongestName + 1>;
  std::array<Row, 3> rows;
  for (size_t j = 0; j <= b.size(); ++j) rows[0][j] = j * kEditCost;
  for (size_t i = 1; i <= a.size(); ++i) {
    Row& row = rows[i % 3];
    const Row& above = rows[(i + 2) % 3];
    const Row& two_above = rows[(i + 1) % 3];
    size_t least = row[0] = i * kEditCost;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min(std::min(above[j], row[j - 1]) + kEditCost,
                        above[j - 1] + SubstitutionCost(a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + kEditCost);
      }
      least = std::min(least, row[j]);
    }
    if (least >= cutoff) return cutoff;
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

// One edit is allowed for every three characters, and a change of case in any name.
SpellingGuess::SpellingGuess(std::string_view misspelt)
    : misspelt_(misspelt),
      distance_to_beat_(std::min<size_t>(misspelt.size() / 3, 4) * kEditCost + kCaseCost + 1) {}

void SpellingGuess::Consider(std::string_view candidate) {
  const size_t longer = std::max(misspelt_.size(), candidate.size());
  const size_t shorter = std::min(misspelt_.size(), candidate.size());
  if (longer > kLongestName || (longer - shorter) * kEditCost >= distance_to_beat_) return;
  const size_t distance = EditDistance(misspelt_, candidate, distance_to_beat_);
  if (distance == 0 || distance >= distance_to_beat_) return;
  best_ = candidate;
  distance_to_beat_ = distance;
}

void SpellingGuess::Suggest(diag::Diagnostic& diagnostic, std::optional<Span> place) const {
  if (!best_) return;
  if (place) {
    diagnostic.AddFix(Format("did you mean '$0'?", *best_), {{*place, std::string(*best_)}});
  } else {
    diagnostic.AddNote(std::nullopt, "did you mean '$0'?", *best_);
  }
}

void SuggestOneOf(std::span<const std::string_view> known, std::string_view misspelt,
                  diag::Diagnostic& diagnostic, std::optional<Span> place) {
  constexpr size_t kMostToList = 20;
  SpellingGuess guess(misspelt);
  guess.ConsiderAll(known).Suggest(diagnostic, place);
  if (guess.best() || known.empty() || known.size() > kMostToList) return;
  diagnostic.AddNote(std::nullopt, "the choices are $0", ListOf(known, "'$0'"));
}

}  // namespace sheen
