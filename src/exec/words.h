#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>

#include "src/base/arena.h"
#include "src/exec/code.h"
#include "src/sem/constant.h"

// Values as rows of words, depth first and with no padding.
namespace sheen::exec {

// How many words a value takes. A texture or a sampler takes one, the position of its memory.
class WordCounts {
 public:
  // Past kMostScalars, it stops counting.
  uint32_t Of(const sem::Type* type) {
    return type->has_lanes() ? type->lane_count() : Count(type);
  }
  // The words before a structure's member.
  uint32_t Before(const sem::Type* structure, uint32_t member);

 private:
  uint32_t Count(const sem::Type* type);

  // For a structure, the words before each member and then those of the whole.
  std::unordered_map<const sem::Type*, std::vector<uint32_t>> structures_;
};

// Both step `words` past the value, whose words lie `stride` apart.
sem::Constant ReadWords(const sem::Type* type, const Word*& words, size_t stride, Arena& arena);
void WriteWords(sem::Constant value, Word*& words, size_t stride);

}  // namespace sheen::exec
