#pragma once

#include <span>
#include <string>

#include "src/simplify/facts/int_transfer.h"
#include "test/simplify/reference.h"

// Each check gives what is wrong, or nothing.
namespace sheen::simplify {

// That Sharpen keeps every value, for every bounds, remainder and bits of a narrow type.
std::string CheckSharpen(IntType type);
// Join, Meet, PossibleOrders, Restrict and MayWrap, on every pair of facts of a narrow type.
std::string CheckLattice(IntType type);

using TransferFunction = IntFacts (*)(Op, IntType, IntOperands);
// Transfer and OrdersToOperand, on all facts of narrow operands and all the values that they allow.
std::string CheckForward(const Signature& signature, TransferFunction transfer = Transfer);
// TransferBack likewise, for all facts of the result and of the other operands. With
// `vary_own_facts`, also for all facts of the operand itself, which otherwise has none.
std::string CheckBackward(const Signature& signature, bool vary_own_facts);
// All three on random values of any width, with random facts that allow them.
std::string CheckOnSamples(const Signature& signature, int samples);

}  // namespace sheen::simplify
