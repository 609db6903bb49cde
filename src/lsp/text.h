#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/names.h"

namespace sheen::lsp {

enum class Encoding : uint8_t { kUtf8, kUtf16, kUtf32 };

// The protocol's position. Both count from 0, and only CR and LF end a line.
struct Point {
  bool operator==(const Point&) const = default;

  uint32_t line = 0;
  uint32_t character = 0;
};

// One version of a file.
class Text {
 public:
  // An editor does not show the byte order mark of a file that it reads, so positions in one from
  // the disk start after it.
  enum class Origin : uint8_t { kEditor, kDisk };

  Text(std::string path, std::string identity, std::string content, Origin origin);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;

  const std::string& path() const { return path_; }
  // The same for every path that leads to this file.
  const std::string& identity() const { return identity_; }
  const std::string& content() const { return content_; }
  std::shared_ptr<const Text> With(std::string content) const;

  // Both move a place that is not in the text to the nearest that is.
  Point PointAt(uint32_t offset, Encoding encoding) const;
  uint32_t OffsetAt(Point point, Encoding encoding) const;
  uint32_t StartOfLine(uint32_t offset) const { return lines()[LineOf(offset)]; }

  // Without comments.
  std::span<const Token> tokens() const;
  // Those that start before `offset`.
  std::span<const Token> TokensBefore(uint32_t offset) const;

 private:
  struct Units {
    uint32_t utf16 = 0;
    uint32_t utf32 = 0;
  };

  const std::vector<uint32_t>& lines() const;
  uint32_t LineOf(uint32_t offset) const;
  uint32_t UnitsBefore(uint32_t offset, Encoding encoding) const;

  std::string path_;
  std::string identity_;
  std::string content_;
  Origin origin_;
  // Each is made when it is first needed.
  mutable std::vector<uint32_t> lines_;
  mutable std::vector<Units> milestones_;  // At short intervals, as a line may be very long.
  mutable std::optional<std::vector<Token>> tokens_;
};

using TextPtr = std::shared_ptr<const Text>;

// The bytes [begin, end) of a text.
struct Place {
  std::string_view spelling() const {
    return std::string_view(text->content()).substr(begin, end - begin);
  }

  TextPtr text;
  uint32_t begin = 0;
  uint32_t end = 0;
};

inline uint32_t EndOf(const Token& token) {
  return token.offset + static_cast<uint32_t>(token.text.size());
}

// With no '/' at its end, so that the root is empty.
inline std::string FolderOf(const std::string& path) { return path.substr(0, path.rfind('/')); }

}  // namespace sheen::lsp
