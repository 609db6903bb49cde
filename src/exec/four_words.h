#pragma once

#include <cstring>

#include "src/exec/code.h"

namespace sheen::exec {

// The words of four invocations. GCC and Clang make one instruction of each operation on these, and
// a comparison gives all ones or zero in each.
using FourWords = Word __attribute__((vector_size(4 * sizeof(Word))));

[[gnu::always_inline]] inline FourWords LoadFour(const Word* words) {
  FourWords four;
  std::memcpy(&four, words, sizeof four);
  return four;
}

[[gnu::always_inline]] inline void StoreFour(Word* words, FourWords four) {
  std::memcpy(words, &four, sizeof four);
}

// `if_set` where `mask` has ones, and `otherwise` elsewhere.
[[gnu::always_inline]] inline FourWords Choose(FourWords mask, FourWords if_set,
                                               FourWords otherwise) {
  return otherwise ^ ((otherwise ^ if_set) & mask);
}

inline Word SumOf(FourWords four) { return four[0] + four[1] + four[2] + four[3]; }
inline Word BitsInAny(FourWords four) { return four[0] | four[1] | four[2] | four[3]; }

}  // namespace sheen::exec
