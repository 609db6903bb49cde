#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "src/simplify/facts/int_facts.h"
#include "src/simplify/op.h"

namespace sheen::simplify {

// An operation on integers, with the types of its result and its operands.
struct Signature {
  Op op;
  IntType result;
  std::vector<IntType> operands;
};

// Every lanewise operation on integers of this type, but `select`.
std::vector<Signature> SignaturesOf(IntType type);

// What WGSL computes at run time, for integers of any width. It agrees with ConstEval at 32 bits.
int64_t Reference(Op op, IntType result, std::span<const int64_t> operands);

// Often one at which arithmetic wraps, or near a power of two.
int64_t RandomInteger(IntType type, std::mt19937_64& random);

}  // namespace sheen::simplify
