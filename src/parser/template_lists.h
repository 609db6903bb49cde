#pragma once

#include <cstdint>
#include <optional>

#include "src/base/flat_vector.h"
#include "src/parser/token.h"

namespace sheen::parser {

// The specification's template list discovery, run as tokens are made: it pairs a `<` that follows
// a word with a later `>`.
class TemplateListFinder {
 public:
  // Depth is only ever compared with a candidate's, so without one there is nothing to track.
  bool has_candidates() const { return !candidates_.empty(); }

  void AddCandidate(uint32_t token_index) { candidates_.push_back({token_index, depth_}); }

  // If a `>` here ends a template list, the index of the token that starts it.
  std::optional<uint32_t> Close() {
    if (candidates_.empty() || candidates_.back().depth != depth_) return std::nullopt;
    const uint32_t start = candidates_.back().token_index;
    candidates_.pop_back();
    return start;
  }

  void Observe(TokenKind kind) {
    using enum TokenKind;
    if (kind == kOpenParen || kind == kOpenBracket) {
      ++depth_;
    } else if (kind == kCloseParen || kind == kCloseBracket) {
      DropCandidatesAtThisDepth();
      --depth_;
    } else if (kind == kAmpersandAmpersand || kind == kBarBar) {
      DropCandidatesAtThisDepth();
    } else if (kind == kSemicolon || kind == kOpenBrace || kind == kColon || kind == kEqual ||
               IsCompoundAssignment(kind)) {
      candidates_.clear();
    }
  }

 private:
  struct Candidate {
    uint32_t token_index;
    int32_t depth;
  };

  void DropCandidatesAtThisDepth() {
    while (!candidates_.empty() && candidates_.back().depth >= depth_) candidates_.pop_back();
  }

  FlatVector<Candidate> candidates_;
  int32_t depth_ = 0;
};

}  // namespace sheen::parser
