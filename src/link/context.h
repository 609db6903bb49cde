#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "sheen/link.h"
#include "src/base/diagnostics.h"
#include "src/link/editor_notes.h"
#include "src/link/origins.h"

namespace sheen::link {

// The answer to a search for a file.
struct Lookup {
  // Whether the search is over: there is a file, or an error has been reported.
  bool is_settled() const { return file != nullptr || failed; }

  FilePtr file;
  bool failed = false;
};

struct BranchTaken {
  Span span;
  bool taken = false;
};

// The state of one link that the WESL linker and the preprocessor have in common. Every Span here,
// and in the diagnostics, is a file span, as origins.h defines it.
class Context {
 public:
  Context(FileCache& cache, const LinkOptions& options, Origins& origins, diag::List& diagnostics);

  const LinkOptions& options() const { return options_; }
  FileCache& cache() const { return cache_; }
  Origins& origins() const { return origins_; }
  diag::List& diagnostics() const { return diagnostics_; }
  // Whether a limit has been reported. From then on nothing is read or written.
  bool stopped() const { return stopped_; }
  void Stop() { stopped_ = true; }
  void Resume() { stopped_ = false; }
  // Null unless the link is for an editor.
  EditorNotes* notes() const { return notes_; }
  void set_notes(EditorNotes* notes) { notes_ = notes; }

  // A missing file is no error. One that cannot be read is reported at `cause`.
  Lookup Load(std::string_view path, Span cause);
  // Gives the file its file spans. A diagnostic in them gets a note that points to `cause`.
  Reading Read(FilePtr file, ReadReason reason, Span cause);
  // Reports diagnostics whose spans are offsets into the file itself, as a cached parse has them.
  void Report(const Reading& reading, const std::vector<diag::Diagnostic>& diagnostics);

  // Null if it was not given.
  const Condition* FindCondition(std::string_view name);
  // The file span of a text that holds just the value of `condition`, or "1" if it has none.
  Span ValueOf(const Condition& condition);
  void NoteBranch(Span span, bool taken) {
    origins_.AddBranch(span.begin);
    if (options_.report != nullptr) branches_.push_back({span, taken});
  }

  // These add to the linked text.
  void Copy(const Reading& reading, Span local);
  void Copy(Span origin, ExpansionId expansion = {});
  // The same, for a caller that has the text of `origin` at hand.
  void Copy(std::string_view text, Span origin, ExpansionId expansion);
  // `text` stands for `origin`, as a name does for a path. A source map gives its last word.
  void Replace(Span origin, std::string_view text, ExpansionId expansion = {});
  // Text of the linker's own, such as a line break.
  void Write(std::string_view text);
  std::string_view text() const { return text_; }

  // The results.
  std::string TakeText() { return std::move(text_); }
  const std::vector<FilePtr>& files() const { return files_; }
  const std::vector<BranchTaken>& branches() const { return branches_; }
  // Whether FindCondition was called for this one of the given conditions.
  bool WasAskedFor(std::string_view name) const { return conditions_.at(name).was_asked_for; }

 private:
  struct GivenCondition {
    const Condition* condition = nullptr;
    bool was_asked_for = false;
    std::optional<Span> value = {};
  };

  void Append(std::string_view text, Piece piece);

  FileCache& cache_;
  const LinkOptions& options_;
  Origins& origins_;
  diag::List& diagnostics_;
  EditorNotes* notes_ = nullptr;
  bool stopped_ = false;
  uint32_t reading_count_ = 0;

  std::unordered_map<std::string_view, GivenCondition> conditions_;
  std::vector<FilePtr> files_;
  std::unordered_set<const File*> loaded_;
  std::vector<BranchTaken> branches_;
  std::string text_;
  uint32_t last_origin_end_ = Origins::kFirstOffset;
};

}  // namespace sheen::link
