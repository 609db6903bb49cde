#pragma once

#include <cstddef>
#include <string>

namespace sheen {

// What came of deleting the tokens of a valid shader, one at a time.
struct Deletions {
  size_t tries = 0;
  size_t with_errors = 0;
  size_t with_one_error = 0;
  // Tries in a shader that has a module-scope `const` that does not depend on the deleted token,
  // and those after which every such constant had its value.
  size_t with_constants = 0;
  size_t with_constants_kept = 0;
};

// Deletes every `step`th token, and adds the outcomes to `counts`.
void DeleteTokens(const std::string& source, size_t step, Deletions& counts);

}  // namespace sheen
