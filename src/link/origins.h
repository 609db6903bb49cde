#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/base/id.h"
#include "src/base/source.h"
#include "src/link/file.h"

// Linking makes one text, and every later phase sees only that: there, byte offsets are program
// order and scope, and a literal's value is read from its span. Only locations consult this map.
//
// A Span is in one of two ranges. Below Origins::kFirstOffset it lies in the linked text, or in a
// define or a query that follows it. From there up it is a "file span": it lies in a Reading.
namespace sheen::link {

// Why a file was read.
enum class ReadReason : uint8_t { kGiven, kImport, kInclude };

// One use of a file. A file that is included twice has two, each with its own file spans.
struct Reading {
  // The file span of the bytes `local` of the file.
  Span operator()(Span local) const { return {base + local.begin, base + local.end}; }

  const File* file = nullptr;
  uint32_t base = 0;
  ReadReason reason = ReadReason::kGiven;
  Span cause;  // The file span of the import or the include.
};

// One use of a macro.
using ExpansionId = Id<struct ExpansionTag>;
struct Expansion {
  Span name;           // The file span of the macro's name, where it is used.
  ExpansionId parent;  // The expansion that gave that name, if any.
  Span use;            // The whole of the outermost use, arguments too.
};

// A stretch of the linked text that comes from one place. It ends where the next begins.
struct Piece {
  uint32_t begin = 0;
  Span origin;  // Empty for text of the linker's own.
  ExpansionId expansion;
  bool is_copy = false;  // Whether it is its origin byte for byte.
};

// What `#line` says of the lines from `offset` to the next mark or the end of the reading.
struct LineMark {
  uint32_t offset = 0;  // Among the file spans.
  int64_t added_lines = 0;
  std::string path;
};

class Origins {
 public:
  static constexpr uint32_t kFirstOffset = 3U << 30;
  static bool IsFileSpan(Span span) { return span.begin >= kFirstOffset; }

  // The root file is added first.
  Reading AddReading(FilePtr file, ReadReason reason, Span cause);
  ExpansionId AddExpansion(const Expansion& expansion);
  // Where an `#if`, an `@if` or a later arm of one is written.
  void AddBranch(uint32_t file_offset) { branches_.push_back(file_offset); }
  // Pieces and marks come in the order of their own texts.
  void AddPiece(const Piece& piece);
  void AddLineMark(LineMark mark);
  // `linked` is in no author's file, so that messages can have `written` put back for it.
  // `full` is for a message in which `written` alone would be ambiguous.
  void AddRename(std::string_view linked, std::string_view written, std::string_view full);
  // `written` is a name in the root's scope.
  void AddRootName(std::string_view written, std::string_view linked);
  // Where a directive can be put in the root file.
  void set_directives_offset(uint32_t offset) { directives_offset_ = offset; }
  // What the linked text has in place of each name whose error has been reported.
  void set_unresolved_name(std::string_view name) { unresolved_name_ = name; }
  const std::string& unresolved_name() const { return unresolved_name_; }

  const Reading& root() const { return readings_.front().reading; }
  const Reading& ReadingAt(uint32_t file_offset) const { return Find(file_offset).reading; }
  // Null if no `#line` applies.
  const LineMark* MarkAt(uint32_t file_offset) const;
  std::string_view Text(Span file_span) const;
  const Expansion& operator[](ExpansionId id) const { return expansions_[id.index()]; }
  // The bytes of all readings.
  uint32_t bytes_read() const { return next_offset_ - kFirstOffset; }

  // The rest take spans and offsets of the linked text.

  // The file span to show for `span`. For text out of a macro, that is the use of the macro.
  Span Shown(Span span) const;
  // The same, but only if editing that file span edits `span` and nothing else. The very start
  // stands for where the root can take a directive.
  std::optional<Span> Editable(Span span) const;
  // The file span at which the start of `span` is written, even if that is in a macro.
  Span Written(Span span) const;
  // The innermost expansion that gave the first or else the last byte of `span`, and where that
  // part is written.
  std::pair<ExpansionId, Span> ExpansionOf(Span span) const;

  // In order: where the text of each macro starts, and where the text goes on after each `#if`,
  // `@if` or later arm of one.
  std::vector<uint32_t> ConditionalOffsets() const;

  // Where a character first went in the linked text, if it did. Its file is the one with that
  // path, or else the only one whose path ends so. The line and the column count from 0.
  std::optional<uint32_t> LinkedOffset(std::string_view path, uint32_t line, uint32_t column) const;
  // The same for a byte of the file with exactly that path, counting any byte order mark. One that
  // was left out gives the end of what came before it.
  std::optional<uint32_t> NearestLinkedOffset(std::string_view path, uint32_t offset) const;
  size_t CountReadings(std::string_view path) const;
  // `message`, with the names that authors wrote in place of those that the linker made.
  std::string WithWrittenNames(std::string message) const;
  std::string_view WrittenNameOf(std::string_view linked) const;
  // What the linked text calls a name in the root's scope.
  std::string_view LinkedNameOf(std::string_view written) const;

 private:
  struct Entry {
    Reading reading;
    FilePtr owner;
    std::vector<LineMark> marks;
  };

  struct WrittenName {
    std::string alone;
    std::string full;
  };

  const Entry& Find(uint32_t file_offset) const;
  const File* FindFile(std::string_view path) const;
  const Piece& PieceAt(uint32_t offset) const;
  Span Shown(const Piece& piece, Span span) const;

  std::vector<Entry> readings_;
  uint32_t next_offset_ = kFirstOffset;
  std::vector<Expansion> expansions_;
  std::vector<Piece> pieces_;
  std::vector<uint32_t> branches_;
  std::unordered_map<std::string, WrittenName> written_names_;
  std::unordered_map<std::string, std::string> root_names_;
  std::string unresolved_name_;
  uint32_t directives_offset_ = 0;
};

}  // namespace sheen::link
