#pragma once

#include <span>

#include "src/sem/type.h"
#include "src/simplify/facts/facts.h"
#include "src/simplify/facts/orders.h"
#include "src/simplify/op.h"

// Transfer functions for floats. They allow for what the specification lets a GPU do: round either
// way, flush subnormals to zero, and be a little wrong in division and in most builtins.
namespace sheen::simplify {

// What is known of the result of a lanewise operation on floats of this kind.
FloatFacts Transfer(Op op, sem::ScalarKind kind, std::span<const FloatFacts> operands);
// What the facts of the result of a one-operand operation say of the operand.
FloatFacts TransferBack(Op op, sem::ScalarKind kind, const FloatFacts& result);

// Of a number with these facts, once it is converted.
FloatFacts ToFloat(sem::ScalarKind kind, const FloatFacts& a);
IntFacts ToInteger(IntType type, sem::ScalarKind kind, const FloatFacts& a);

Orders PossibleOrders(sem::ScalarKind kind, const FloatFacts& a, const FloatFacts& b);
// The facts that a float has if it compares to `b` in one of these ways.
FloatFacts Comparing(sem::ScalarKind kind, Orders orders, const FloatFacts& b);

FloatFacts Join(const FloatFacts& a, const FloatFacts& b);
FloatFacts Meet(const FloatFacts& a, const FloatFacts& b);

}  // namespace sheen::simplify
