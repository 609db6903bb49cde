#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/base/mapping.h"

namespace sheen::writer {

// The text being written. A compact one has only the blankspace that keeps tokens apart.
class Output {
 public:
  Output(bool compact, bool is_mapped, size_t expected_size)
      : compact_(compact), is_mapped_(is_mapped), text_(expected_size, '\0') {}

  bool is_compact() const { return compact_; }
  uint32_t size() const { return static_cast<uint32_t>(size_); }
  // Call this before Take. Empty unless the output is mapped.
  std::vector<Mapping> TakeMappings();
  std::string Take() {
    text_.resize(size_);
    return std::move(text_);
  }

  // One or more tokens, with the spaces that readable text has around and between them.
  [[gnu::always_inline]] Output& operator<<(std::string_view tokens) {
    if (compact_) [[unlikely]] {
      AppendCompactly(tokens);
    } else {
      std::memcpy(Extend(tokens.size()), tokens.data(), tokens.size());
    }
    return *this;
  }

  void WriteVerbatim(std::string_view text) {
    std::memcpy(Extend(text.size()), text.data(), text.size());
  }

  // The next token stands for what starts at `source`, or is the name there.
  void Mark(uint32_t source, bool is_same_name = false) {
    if (is_mapped_) mappings_.push_back({size(), source, is_same_name});
  }

  void Indent() { ++depth_; }
  void Outdent() { --depth_; }
  // Starts a line, after an empty one if it begins a paragraph.
  void NewLine(bool begins_paragraph = false) {
    if (compact_ || size_ == 0) return;
    const size_t breaks = begins_paragraph ? 2 : 1;
    const size_t spaces = size_t{2} * std::min(depth_, kMostIndents);
    char* line = Extend(breaks + spaces);
    std::memset(line, '\n', breaks);
    std::memset(line + breaks, ' ', spaces);
  }
  void EndFile() {
    if (size_ > 0) *Extend(1) = '\n';
  }

 private:
  // Deeper code is hard to read anyway, and its text would be mostly blankspace.
  static constexpr uint32_t kMostIndents = 24;

  [[gnu::always_inline]] char* Extend(size_t count) {
    if (size_ + count > text_.size()) [[unlikely]] {
      Grow(count);
    }
    return text_.data() + std::exchange(size_, size_ + count);
  }
  void Grow(size_t count);
  void AppendCompactly(std::string_view tokens);

  bool compact_;
  bool is_mapped_;
  std::string text_;
  std::vector<Mapping> mappings_;
  size_t size_ = 0;
  uint32_t depth_ = 0;
};

}  // namespace sheen::writer
