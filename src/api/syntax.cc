#include "src/api/syntax.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "src/base/utf8.h"

namespace sheen::api {
namespace {

constexpr uint32_t kMilestoneBytes = 256;

bool Precedes(Position a, Position b) {
  return std::pair(a.line, a.column) < std::pair(b.line, b.column);
}

}  // namespace

Syntax::Syntax(std::shared_ptr<const Syntax> module)
    : tree(&module->tree), module_(std::move(module)), first_offset_(tree.sources.limit()) {}

void Syntax::Cursor::Advance(const Source& source) {
  const std::string_view rest = source.text().substr(offset - source.span().begin);
  ++position.column;
  if (rest[0] >= ' ' && rest[0] <= '~') {
    ++offset;
  } else if (const size_t line_break = LineBreakLength(rest); line_break != 0) {
    offset += line_break;
    position = {position.line + 1, 1};
  } else {
    offset += std::max(DecodeUtf8(rest).length, 1U);
  }
}

const std::vector<Syntax::Cursor>& Syntax::milestones() const {
  std::call_once(milestones_once_, [this] {
    for (uint32_t begin = first_offset_; begin < tree.sources.limit();) {
      const Source& source = tree.sources.Find(begin);
      Cursor cursor = milestones_.emplace_back(Cursor{begin, {}});
      while (cursor.offset < source.span().end) {
        cursor.Advance(source);
        if (cursor.offset - milestones_.back().offset >= kMilestoneBytes) {
          milestones_.push_back(cursor);
        }
      }
      begin = source.span().end + 1;
    }
  });
  return milestones_;
}

Position Syntax::PositionOf(uint32_t offset) const {
  const Source& source = tree.sources.Find(offset);
  Cursor cursor = *(std::ranges::upper_bound(milestones(), offset, {}, &Cursor::offset) - 1);
  while (cursor.offset < std::min(offset, source.span().end)) cursor.Advance(source);
  return cursor.position;
}

std::optional<uint32_t> Syntax::OffsetOf(Position position) const {
  const Source& source = tree.sources.Find(first_offset_);
  const uint32_t end = source.span().end;
  const auto after = std::ranges::partition_point(milestones(), [&](const Cursor& milestone) {
    return milestone.offset < end && !Precedes(position, milestone.position);
  });
  if (after == milestones().begin()) return std::nullopt;
  Cursor cursor = *(after - 1);
  while (cursor.offset < end && Precedes(cursor.position, position)) cursor.Advance(source);
  if (cursor.offset == end || cursor.position != position) return std::nullopt;
  return cursor.offset;
}

}  // namespace sheen::api
