#include "src/lsp/text.h"

#include <algorithm>
#include <utility>

namespace sheen::lsp {
namespace {

constexpr uint32_t kMilestoneBytes = 64;

bool ContinuesCharacter(char byte) { return (static_cast<uint8_t>(byte) & 0xc0) == 0x80; }

// A character's units all count at its first byte.
uint32_t UnitsOf(char byte, Encoding encoding) {
  if (encoding == Encoding::kUtf8) return 1;
  if (ContinuesCharacter(byte)) return 0;
  return encoding == Encoding::kUtf16 && static_cast<uint8_t>(byte) >= 0xf0 ? 2 : 1;
}

}  // namespace

Text::Text(std::string path, std::string identity, std::string content, Origin origin)
    : path_(std::move(path)),
      identity_(std::move(identity)),
      content_(std::move(content)),
      origin_(origin) {}

TextPtr Text::With(std::string content) const {
  return std::make_shared<Text>(path_, identity_, std::move(content), origin_);
}

const std::vector<uint32_t>& Text::lines() const {
  if (!lines_.empty()) return lines_;
  lines_.push_back(origin_ == Origin::kDisk && content_.starts_with("\xef\xbb\xbf") ? 3 : 0);
  for (uint32_t at = 0; at < content_.size(); ++at) {
    if (content_[at] == '\n' || (content_[at] == '\r' && content_[at + 1] != '\n')) {
      lines_.push_back(at + 1);
    }
  }
  return lines_;
}

uint32_t Text::LineOf(uint32_t offset) const {
  const auto after = std::ranges::upper_bound(lines(), std::max(offset, lines()[0]));
  return static_cast<uint32_t>(after - lines().begin() - 1);
}

uint32_t Text::UnitsBefore(uint32_t offset, Encoding encoding) const {
  if (encoding == Encoding::kUtf8) return offset;
  if (milestones_.empty()) {
    Units units;
    for (size_t at = 0; at <= content_.size(); ++at) {
      if (at % kMilestoneBytes == 0) milestones_.push_back(units);
      units.utf16 += UnitsOf(content_[at], Encoding::kUtf16);
      units.utf32 += UnitsOf(content_[at], Encoding::kUtf32);
    }
  }
  const Units& milestone = milestones_[offset / kMilestoneBytes];
  uint32_t units = encoding == Encoding::kUtf16 ? milestone.utf16 : milestone.utf32;
  for (uint32_t at = offset - offset % kMilestoneBytes; at < offset; ++at) {
    units += UnitsOf(content_[at], encoding);
  }
  return units;
}

Point Text::PointAt(uint32_t offset, Encoding encoding) const {
  offset = std::clamp(offset, lines()[0], static_cast<uint32_t>(content_.size()));
  const uint32_t line = LineOf(offset);
  return {line, UnitsBefore(offset, encoding) - UnitsBefore(lines()[line], encoding)};
}

uint32_t Text::OffsetAt(Point point, Encoding encoding) const {
  if (point.line >= lines().size()) return static_cast<uint32_t>(content_.size());
  const uint32_t start = lines()[point.line];
  uint32_t at = start;
  for (uint32_t units = 0; at < content_.size() && content_[at] != '\n' && content_[at] != '\r';
       ++at) {
    units += UnitsOf(content_[at], encoding);
    if (units > point.character) break;
  }
  while (at > start && ContinuesCharacter(content_[at])) --at;
  return at;
}

std::span<const Token> Text::tokens() const {
  if (!tokens_) {
    tokens_ = Tokenize(content_);
    std::erase_if(*tokens_, [](const Token& token) { return token.kind == Token::Kind::kComment; });
  }
  return *tokens_;
}

std::span<const Token> Text::TokensBefore(uint32_t offset) const {
  const std::span<const Token> all = tokens();
  return {all.begin(), std::ranges::lower_bound(all, offset, {}, &Token::offset)};
}

}  // namespace sheen::lsp
