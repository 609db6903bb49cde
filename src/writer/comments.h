#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "src/ast/tree.h"
#include "src/writer/output.h"

namespace sheen::writer {

// Writes each comment of a tree at most once, with the code that it stands above, beside or within.
// So the comments of code that is not written go with it. After any of these has written a comment,
// the next thing to be written must be a new line.
class Comments {
 public:
  // Whether an empty line comes first.
  enum class Gap : uint8_t { kNever, kAsWritten, kAlways };

  // A compact output gets only what WriteLicences writes.
  Comments(const ast::Tree& tree, Output& out);

  // `which` are positions in the tree's list. A licence that repeats another is left out.
  void WriteLicences(std::span<const size_t> which);
  // The comments that have not been written, of those that are a licence or in one's paragraph.
  std::vector<size_t> MissingLicences() const;
  // Those before `first_code` that do not touch it. Returns whether there were any.
  bool WriteHeader(uint32_t first_code);

  // Writes the comments above `offset`, and starts the line for what is there.
  void StartLine(uint32_t offset, Gap gap) { NewLine(offset, WriteAbove(offset, gap)); }
  // Gives the gap that the next line should have.
  Gap WriteAbove(uint32_t offset, Gap gap);
  // Those that follow `offset` on its line, with nothing but punctuation between.
  void WriteBeside(uint32_t offset);
  void WriteWithin(Span span);
  bool HasAnyWithin(Span span) const;

  // The start of the keywords, such as `else if`, that come just before `offset`.
  uint32_t StartOfKeywords(uint32_t offset) const;

 private:
  // The position of the first comment that starts at or after `offset`.
  size_t FirstFrom(uint32_t offset) const;
  std::string_view Between(uint32_t begin, uint32_t end) const;
  void NewLine(uint32_t offset, Gap gap);
  void Write(size_t position);

  const ast::Tree& tree_;
  Output& out_;
  std::string_view text_;      // Of the module, without its defines.
  std::span<const Span> all_;  // Those of that text.
  std::span<const Span> kept_;
  std::vector<bool> is_written_;
};

}  // namespace sheen::writer
