#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/fold/state/draft.h"

namespace sheen::fold {

// What an entry point no longer uses that its host can see.
struct Loss {
  std::string_view entry_point;
  // Expressions that would use it again, such as `&buffer`.
  std::vector<std::string> uses;
};

// Dead code counts towards an entry point's bindings and overrides, and a call with a sampler
// towards their layout. The programs have the same declarations in the same order.
std::vector<Loss> FindLosses(const sem::Program& before, const sem::Program& after);

// Starts the entry point with `_ = use;` for each use.
void Restore(Draft& draft, const Loss& loss);

}  // namespace sheen::fold
