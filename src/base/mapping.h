#pragma once

#include <cstdint>

namespace sheen {

// A token of generated text starts at `generated`, and stands for what starts at `source`.
struct Mapping {
  uint32_t generated = 0;
  uint32_t source = 0;  // An offset in a module's SourceSet.
  // Whether a name there is the same name, however it is spelt now. Not so for a folded constant.
  bool is_same_name = true;
};

}  // namespace sheen
