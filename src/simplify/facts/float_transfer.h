#pragma once

#include <span>

#include "src/sem/type.h"
#include "src/simplify/facts/facts.h"
#include "src/simplify/facts/orders.h"
#include "src/simplify/op.h"

// Transfer functions for floats. They allow for what the specification lets a GPU do: round either
// way, flush subnormals to zero, and be a little wrong in division and in most builtins.
namespace sheen::simplify {

double LeastNormal(sem::ScalarKind kind);
// The distance from 1 to the next float.
double Epsilon(sem::ScalarKind kind);
// Of a result whose exact value is within the bounds, but that may be wrong by `ulps` units in the
// last place.
FloatFacts Inexact(sem::ScalarKind kind, double min, double max, double ulps);

// What is known of the result of a lanewise operation on floats of this kind.
FloatFacts Transfer(Op op, sem::ScalarKind kind, std::span<const FloatFacts> operands);
// What the facts of the result of a one-operand operation say of the operand.
FloatFacts TransferBack(Op op, sem::ScalarKind kind, const FloatFacts& result);

// Of a number with these facts, once it is converted.
FloatFacts ToFloat(sem::ScalarKind kind, const FloatFacts& a);
IntFacts ToInteger(IntType type, sem::ScalarKind kind, const FloatFacts& a);
// Of the f32 that has the bits of a 32-bit integer.
FloatFacts FloatWithBits(const IntFacts& bits);

Orders PossibleOrders(sem::ScalarKind kind, const FloatFacts& a, const FloatFacts& b);
// The facts that a float has if it compares to `b` in one of these ways.
FloatFacts Comparing(sem::ScalarKind kind, Orders orders, const FloatFacts& b);

FloatFacts Join(const FloatFacts& a, const FloatFacts& b);
FloatFacts Meet(const FloatFacts& a, const FloatFacts& b);

}  // namespace sheen::simplify
