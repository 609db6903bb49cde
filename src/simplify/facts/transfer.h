#pragma once

#include <cstddef>
#include <span>

#include "src/sem/type.h"
#include "src/simplify/facts/facts.h"
#include "src/simplify/facts/orders.h"
#include "src/simplify/op.h"

// The transfer functions of integers and of floats, behind one interface.
namespace sheen::simplify {

inline constexpr size_t kMaxLanewiseOperands = 4;

// What is known of one lane of the result of a lanewise operation, or of a bitcast.
Facts Transfer(Op op, sem::ScalarKind result, std::span<const Facts> operands);
// What the facts of such a result add to those of the operand at `position`.
Facts TransferBack(Op op, const Facts& result, std::span<const Facts> operands, size_t position);

Orders PossibleOrders(const Facts& a, const Facts& b);
// The facts of `a`, given that it compares to `b` in one of these ways.
Facts Restrict(const Facts& a, Orders orders, const Facts& b);

}  // namespace sheen::simplify
