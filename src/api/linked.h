#pragma once

#include <string>
#include <vector>

#include "sheen/link.h"
#include "src/api/bridge.h"

namespace sheen::api {

// `text` takes the place of `replaced`, which is in the first source.
struct Substitution {
  Span replaced;
  std::string text;
  Span origin;  // What a source map gives for it.
};

// The first source of `syntax`. The substitutions are in order.
Linked LinkedTextOf(SyntaxPtr syntax, std::vector<Substitution> substitutions);

}  // namespace sheen::api
