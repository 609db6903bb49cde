#pragma once

#include <cstddef>
#include <span>

#include "src/simplify/facts/int_facts.h"
#include "src/simplify/facts/orders.h"
#include "src/simplify/op.h"

// Transfer functions: what the facts about some integers imply about others, at any width.
namespace sheen::simplify {

// None of them is impossible.
using IntOperands = std::span<const IntFacts>;

// What is known of the result of a lanewise operation, or of a bitcast.
IntFacts Transfer(Op op, IntType result, IntOperands operands);
// The part of Transfer for bitwise operators, shifts and the bit builtins.
IntFacts TransferBits(Op op, IntType result, IntOperands operands);
// What the facts of an operation's result add to those of the operand at `position`.
IntFacts TransferBack(Op op, const IntFacts& result, IntOperands operands, size_t position);

// Whether `+`, `-` or `*` can give something other than the mathematical result.
bool MayWrap(Op op, const IntFacts& a, const IntFacts& b);
// The facts of `a * factor`, wrapped.
IntFacts Scale(const IntFacts& a, int64_t factor);

Orders PossibleOrders(const IntFacts& a, const IntFacts& b);
// How an operation's result compares to the operand at `position`, which is of the same type.
Orders OrdersToOperand(Op op, IntOperands operands, size_t position);
// The facts of `a`, given that it compares to `b` in one of these ways.
IntFacts Restrict(const IntFacts& a, Orders orders, const IntFacts& b);
// The result of comparing values that compare in one of these ways.
IntFacts Truth(Op comparison, Orders orders);

}  // namespace sheen::simplify
