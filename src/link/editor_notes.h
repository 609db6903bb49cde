#pragma once

#include <string_view>
#include <vector>

#include "sheen/names.h"
#include "src/base/source.h"

namespace sheen::link {

// What linking takes out of the text, and an editor still needs. Each Span is a file span.
struct EditorNotes {
  // An import, a part of a path, an included file's name or the use of a macro.
  struct Reference {
    Span use;
    NameKind kind;
    Span target = {};  // Not a file span if there is none.
  };
  struct Inactive {
    Span span;
    std::vector<std::string_view> conditions;
  };
  // A macro, or in WESL any name at the root's module scope.
  struct Name {
    std::string_view name;
    NameKind kind;
    Span declared = {};
  };

  std::vector<Reference> references;
  std::vector<Inactive> inactive;  // Those of one reading do not overlap.
  std::vector<Name> names;
  std::vector<Span> macro_tests;  // The parts of directives in which a word is a macro's name.
  bool is_wesl = false;
};

}  // namespace sheen::link
