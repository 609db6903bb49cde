#include "src/api/excerpt.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "src/api/glyph.h"
#include "src/base/utf8.h"

namespace sheen::api {
namespace {

constexpr size_t kExcerptColumns = 120;
// What a shortened line keeps before the span.
constexpr size_t kLeadColumns = 40;
// How far to read on either side of the span's start. It is more than can be shown.
constexpr size_t kReachBytes = 1024;
constexpr std::string_view kEllipsis = "...";

// The part of a line that is within reach.
struct Neighborhood {
  std::vector<Glyph> glyphs;
  size_t span_begin = 0;  // Positions in `glyphs`.
  size_t span_end = 0;
  bool cut_before = false;
  bool cut_after = false;
};

Neighborhood ReadAround(std::string_view text, size_t begin, size_t end) {
  size_t at = begin - std::min(begin, kReachBytes);
  const auto is_continuation = [](uint8_t byte) { return (byte & 0xc0) == 0x80; };
  while (at > 0 && at < begin && is_continuation(text[at])) ++at;

  Neighborhood line;
  line.cut_before = at > 0;
  while (at < text.size()) {
    const std::string_view rest = text.substr(at);
    if (const size_t line_break = LineBreakLength(rest); line_break != 0) {
      if (at >= begin) break;
      line = {};
      at += line_break;
      continue;
    }
    line.cut_after = at >= begin + kReachBytes;
    if (line.cut_after) break;
    line.glyphs.push_back(rest[0] == '\t' ? Glyph{"    ", 4, 1} : FirstGlyph(rest));
    if (at < begin) line.span_begin = line.glyphs.size();
    if (at < end) line.span_end = line.glyphs.size();
    at += line.glyphs.back().source_length;
  }
  return line;
}

size_t WidthOf(std::span<const Glyph> glyphs) {
  size_t width = 0;
  for (const Glyph& glyph : glyphs) width += glyph.width;
  return width;
}

// The first glyph to show: as early as lets the span, and some of what follows it, fit.
size_t ChooseStart(const Neighborhood& line) {
  const size_t rest = WidthOf(std::span(line.glyphs).subspan(line.span_begin));
  size_t room = std::max(kLeadColumns, kExcerptColumns - std::min(rest, kExcerptColumns));
  size_t start = line.span_begin;
  while (start > 0 && line.glyphs[start - 1].width <= room) room -= line.glyphs[--start].width;
  return start;
}

}  // namespace

Excerpt MakeExcerpt(std::string_view text, size_t begin, size_t end) {
  const Neighborhood line = ReadAround(text, begin, end);
  size_t at = ChooseStart(line);
  Excerpt excerpt;
  if (at > 0 || line.cut_before) excerpt = {std::string(kEllipsis), kEllipsis.size()};
  for (size_t width = 0; at < line.glyphs.size(); ++at) {
    const Glyph& glyph = line.glyphs[at];
    width += glyph.width;
    if (width > kExcerptColumns) break;
    excerpt.line += glyph.text;
    if (at < line.span_begin) {
      excerpt.underline_start += glyph.width;
    } else if (at < line.span_end) {
      excerpt.underline_width += glyph.width;
    }
  }
  if (at < line.glyphs.size() || line.cut_after) excerpt.line += kEllipsis;
  excerpt.underline_width = std::max<size_t>(excerpt.underline_width, 1);
  return excerpt;
}

}  // namespace sheen::api
