#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sheen/editor.h"
#include "src/lsp/sources.h"

namespace sheen::lsp {

// What to compile.
struct Build {
  std::string root;
  bool is_wesl = false;                // Whatever its name.
  std::set<std::string> flipped = {};  // Conditions that are the opposite of what is configured.
};

// One compilation, with all that it was made from.
class Snapshot {
 public:
  Snapshot(std::shared_ptr<Sources> sources, Build build);
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;

  const Build& build() const { return build_; }
  Dialect dialect() const { return dialect_; }
  Sources& sources() const { return *sources_; }
  const Configuration& configuration() const { return configuration_; }
  const LinkReport& report() const { return report_; }
  bool IsCurrent(const Buffers& buffers) const;
  // What the module's locations call a file, if it was read.
  std::optional<std::string> NameOf(const Text& text) const;

  // The errors of shader creation alone.
  const std::vector<Diagnostic>& errors() const { return errors_; }
  // What `sheen check` reports.
  const std::vector<Diagnostic>& diagnostics() const;
  const Index& index() const;
  ModuleContents ContentsOf(std::span<const std::string_view> path) const;

 private:
  EditorResult Compile(const Sources& sources);
  void RetryWithoutBadLines(EditorResult result);

  std::shared_ptr<Sources> sources_;
  // If an error ended the link: `sources_`, with spaces in place of the lines at fault.
  std::shared_ptr<Sources> blanked_;
  Build build_;
  Configuration configuration_;
  Dialect dialect_ = Dialect::kWgsl;
  LinkOptions link_options_;
  CompileOptions compile_options_;
  LinkReport report_;
  std::optional<Module> module_;
  std::vector<Diagnostic> errors_;
  mutable std::vector<Diagnostic> diagnostics_;
  mutable bool is_checked_ = false;
  mutable std::optional<Index> index_;
};

// A file, as one compilation sees it. The features of the server are functions of this.
struct View {
  const Index& index() const { return snapshot->index(); }
  // The name that holds `offset`, or else ends there.
  const Mention* MentionAt(uint32_t offset) const;

  std::shared_ptr<const Snapshot> snapshot;
  std::string file;  // As the index knows it.
  TextPtr text;
};

}  // namespace sheen::lsp
