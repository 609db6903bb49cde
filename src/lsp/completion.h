#pragma once

#include <cstdint>
#include <vector>

#include "src/lsp/snapshot.h"

namespace sheen::lsp {

struct Completions {
  // The best come first. A keyword, an attribute or a directive is of kind kUnknown.
  std::vector<VisibleName> names = {};
  uint32_t begin = 0;  // Of the text that a name replaces, up to the cursor.
  // Whether these are simply all the names in scope, which are shown only if the user asks.
  bool is_general = false;
  bool changes_with_typing = false;
};

Completions Complete(const View& view, uint32_t offset);

}  // namespace sheen::lsp
