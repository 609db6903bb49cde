#pragma once

#include <cstdint>

#include "src/simplify/op.h"

namespace sheen::simplify {

// A set of the ways in which one value can compare to another.
using Orders = uint8_t;
inline constexpr Orders kBelow = 1;
inline constexpr Orders kSame = 2;
inline constexpr Orders kAbove = 4;
inline constexpr Orders kUnordered = 8;  // One of them is NaN.
inline constexpr Orders kAtMost = kBelow | kSame;
inline constexpr Orders kAtLeast = kAbove | kSame;
inline constexpr Orders kOrdered = kBelow | kSame | kAbove;
inline constexpr Orders kAnyOrder = kOrdered | kUnordered;

constexpr bool Within(Orders orders, Orders allowed) { return (orders & ~allowed) == 0; }

// How the second value compares to the first.
constexpr Orders Reversed(Orders orders) {
  return static_cast<Orders>((orders & (kSame | kUnordered)) | (orders & kBelow) << 2 |
                             (orders & kAbove) >> 2);
}

// The orders for which a comparison gives `truth`.
constexpr Orders OrdersWhere(Op comparison, bool truth) {
  using enum Op;
  Orders orders = 0;
  if (OpSet{kLess, kLessEqual, kNotEqual}.Has(comparison)) orders |= kBelow;
  if (OpSet{kEqual, kLessEqual, kGreaterEqual}.Has(comparison)) orders |= kSame;
  if (OpSet{kGreater, kGreaterEqual, kNotEqual}.Has(comparison)) orders |= kAbove;
  if (comparison == kNotEqual) orders |= kUnordered;
  return truth ? orders : kAnyOrder ^ orders;
}

}  // namespace sheen::simplify
