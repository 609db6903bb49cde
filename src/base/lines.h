#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

namespace sheen {

// A place in a text. Everything counts from 0.
struct TextPoint {
  // Steps over a character or a line break of `text`.
  void Advance(std::string_view text);

  uint32_t offset = 0;
  uint32_t line = 0;
  uint32_t column = 0;        // In code points.
  uint32_t utf16_column = 0;  // As source maps count.
};

// The lines and columns of a text, which are worked out when first asked for. Safe to share.
class LineIndex {
 public:
  explicit LineIndex(std::string_view text) : text_(text) {}

  // `near` is an earlier answer, from which it may be quicker to walk.
  TextPoint At(uint32_t offset, const TextPoint& near = {}) const;
  // The offset of the character at that line and column, if there is one.
  std::optional<uint32_t> OffsetOf(uint32_t line, uint32_t column) const;

 private:
  // Points at short intervals, so that no search scans far, however long the lines are.
  const std::vector<TextPoint>& milestones() const;

  std::string_view text_;
  mutable std::once_flag milestones_once_;
  mutable std::vector<TextPoint> milestones_;
};

}  // namespace sheen
