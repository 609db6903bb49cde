#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sheen {

// The bytes [begin, end) of a SourceSet. The first source of a set starts at 0.
struct Span {
  constexpr uint32_t length() const { return end - begin; }
  constexpr bool contains(uint32_t offset) const { return begin <= offset && offset < end; }
  constexpr bool operator==(const Span&) const = default;

  uint32_t begin = 0;
  uint32_t end = 0;
};

class LineIndex;

// One text: a file, a define's expression, or a query.
class Source {
 public:
  // This many zero bytes follow the text, so that scanners can read whole words past its end.
  static constexpr uint32_t kPadding = 64;

  Source(std::string_view name, std::string_view text, uint32_t base);
  ~Source();

  std::string_view name() const { return name_; }
  std::string_view text() const { return {bytes_.get(), size_}; }
  // Where this text lies in its set.
  Span span() const { return {base_, base_ + size_}; }
  const LineIndex& lines() const { return *lines_; }

 private:
  std::string name_;
  std::unique_ptr<char[]> bytes_;
  uint32_t size_;
  uint32_t base_;
  std::unique_ptr<const LineIndex> lines_;
};

// Texts laid end to end, so that a Span alone names a place in any of them.
class SourceSet {
 public:
  // A set with a parent continues the parent's offsets.
  explicit SourceSet(const SourceSet* parent = nullptr) : parent_(parent) {}

  // `text` is no longer than limits::kSourceBytes.
  const Source& Add(std::string_view name, std::string_view text);

  // The source that holds `offset`, or ends at it. The set is not empty.
  const Source& Find(uint32_t offset) const;
  std::string_view Text(Span span) const;
  // The offset at which the next source would start.
  uint32_t limit() const;

 private:
  const SourceSet* parent_;
  std::vector<std::unique_ptr<Source>> sources_;
};

}  // namespace sheen
