#include "src/base/lines.h"

#include <algorithm>
#include <utility>

#include "src/base/utf8.h"

namespace sheen {
namespace {

constexpr uint32_t kMilestoneBytes = 256;

}  // namespace

void TextPoint::Advance(std::string_view text) {
  ++column;
  ++utf16_column;
  if (text[offset] >= ' ' && text[offset] <= '~') {
    ++offset;
  } else if (const size_t line_break = LineBreakLength(text.substr(offset)); line_break != 0) {
    *this = {static_cast<uint32_t>(offset + line_break), line + 1};
  } else {
    const CodePoint code_point = DecodeUtf8(text.substr(offset));
    if (code_point.value > 0xffff) ++utf16_column;
    offset += std::max(code_point.length, 1U);
  }
}

const std::vector<TextPoint>& LineIndex::milestones() const {
  std::call_once(milestones_once_, [this] {
    for (TextPoint point = milestones_.emplace_back(); point.offset < text_.size();) {
      point.Advance(text_);
      if (point.offset - milestones_.back().offset >= kMilestoneBytes) milestones_.push_back(point);
    }
  });
  return milestones_;
}

TextPoint LineIndex::At(uint32_t offset, const TextPoint& near) const {
  TextPoint point = near;
  if (offset < near.offset || offset - near.offset > kMilestoneBytes) {
    point = *(std::ranges::upper_bound(milestones(), offset, {}, &TextPoint::offset) - 1);
  }
  while (point.offset < std::min<size_t>(offset, text_.size())) point.Advance(text_);
  return point;
}

std::optional<uint32_t> LineIndex::OffsetOf(uint32_t line, uint32_t column) const {
  const auto place = [](const TextPoint& point) { return std::pair(point.line, point.column); };
  const std::pair wanted(line, column);
  TextPoint point = *(std::ranges::upper_bound(milestones(), wanted, {}, place) - 1);
  while (point.offset < text_.size() && place(point) < wanted) point.Advance(text_);
  if (point.offset == text_.size() || place(point) != wanted) return std::nullopt;
  return point.offset;
}

}  // namespace sheen
