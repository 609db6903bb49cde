#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "sheen/diagnostic.h"
#include "src/ast/tree.h"
#include "src/base/warnings.h"

namespace sheen::link {
class Origins;
struct EditorNotes;
struct Place;
}  // namespace sheen::link

namespace sheen::api {

// A syntax tree, and the way from its spans to the places that authors know.
class Syntax {
 public:
  Syntax() = default;
  // For an expression in the scope of `module`.
  explicit Syntax(std::shared_ptr<const Syntax> module);

  link::Place PlaceOf(Span span) const;
  // The offset in the first text of the character at `position` of a file, if it is there. Without
  // a `file`, that is the root.
  std::optional<uint32_t> OffsetOf(std::optional<std::string_view> file, Position position) const;

  // What a name in the root's scope is called in the tree, and the way back from any name there.
  std::string_view LinkedNameOf(std::string_view written) const;
  std::string_view WrittenNameOf(std::string_view linked) const;

  ast::Tree tree;
  std::shared_ptr<const link::Origins> origins;    // Null unless the first text was linked.
  std::shared_ptr<const link::EditorNotes> notes;  // Null unless it was linked for an editor.
  // The bytes of a byte order mark that the first text was given without.
  uint32_t skipped_bytes = 0;
  // For a module that was made from another: gives the name in the tree for each name in a query.
  std::function<std::string_view(std::string_view)> rename_in_query;
  diag::WarningPolicy warning_policy;  // For everything that is done with the module.

 private:
  std::shared_ptr<const Syntax> module_;
};

}  // namespace sheen::api
