#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace sheen {

// A token of generated text starts at `generated`, and stands for what starts at `source`.
struct Mapping {
  uint32_t generated = 0;
  uint32_t source = 0;  // An offset in a module's SourceSet.
  // Whether a name there is the same name, however it is spelt now. Not so for a folded constant.
  bool is_same_name = true;
};

// The last that starts at or before `offset`, or else the first.
inline size_t MappingIndexAt(std::span<const Mapping> mappings, uint32_t offset) {
  const auto after = std::ranges::upper_bound(mappings, offset, {}, &Mapping::generated);
  return std::max<size_t>(after - mappings.begin(), 1) - 1;
}

}  // namespace sheen
