#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/hover.h"
#include "sheen/link.h"
#include "sheen/names.h"

// What an editor asks of a module. Places are byte offsets in authors' files, and a `file` is a
// path exactly as the module's locations give it.
namespace sheen {

namespace api {
class NameTable;
}

SHEEN_API FileRange RangeOf(const Location& location);

enum class Dialect : uint8_t { kWgsl, kWesl, kPreprocessed };

struct [[nodiscard]] EditorResult {
  Module module;
  std::vector<Diagnostic> diagnostics;
  // Whether an error ended the link, which leaves the module empty.
  bool stopped = false;
};

// As CompileProjectPartial, whatever the root's name. It goes on past a missing '}' in WESL, and
// keeps the imports, macros and inactive branches for an Index.
SHEEN_API EditorResult CompileForEditor(const Files& files, std::string_view path, Dialect dialect,
                                        const LinkOptions& link_options = {},
                                        const CompileOptions& compile_options = {});

// Text that a false condition leaves out.
struct InactiveBranch {
  FileRange range;
  std::vector<std::string_view> conditions;  // The names that decide it.
};

// A declaration at module scope, or a member.
struct OutlineItem {
  std::string_view name;
  NameKind kind = NameKind::kUnknown;
  std::string detail;
  FileRange range;
  FileRange name_range;
  std::vector<OutlineItem> members = {};
};

// What a declaration leaves unsaid: a type after its name, or a value after its initialiser.
struct Inference {
  enum class Kind : uint8_t { kType, kValue };

  Kind kind;
  uint32_t offset = 0;
  std::string text;
};

// One way to call something: `head(parameters...)tail`.
struct CallForm {
  std::string head;
  std::vector<std::string> parameters = {};
  std::string tail = {};
  std::string documentation = {};
  bool is_chosen = false;  // By overload resolution.
};

// The names of a module, including those in text that the parser had to skip.
class SHEEN_API Index {
 public:
  explicit Index(const Module& module);

  // In order. A name in a macro's text comes once for each meaning that it has.
  std::span<const Mention> MentionsIn(std::string_view file) const;
  std::vector<InactiveBranch> InactiveBranchesIn(std::string_view file) const;
  std::vector<OutlineItem> OutlineOf(std::string_view file) const;
  std::vector<Inference> InferencesIn(std::string_view file) const;

  std::optional<Hover> HoverAt(std::string_view file, uint32_t offset) const;
  // Of the function or the constructor whose name is at `offset`.
  std::vector<CallForm> CallFormsAt(std::string_view file, uint32_t offset) const;
  // The declared names that are in scope, innermost first, each once.
  std::vector<VisibleName> NamesAt(std::string_view file, uint32_t offset) const;
  // The type of what stands before the '.' at `offset`, however unfinished its statement is.
  std::optional<Type> TypeBeforeDot(std::string_view file, uint32_t offset) const;

 private:
  std::shared_ptr<const api::NameTable> table_;
};

// What can follow a WESL path.
struct ModuleContents {
  std::string folder;              // Of the modules below it. It need not exist.
  std::vector<VisibleName> names;  // Its visible declarations; for the empty path, the packages.
};

// Reads `path`, such as {"package", "lights"}, as code in the file at `root` would.
SHEEN_API ModuleContents ListModule(const Files& files, std::string_view root,
                                    const LinkOptions& options,
                                    std::span<const std::string_view> path);

}  // namespace sheen
