#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "src/base/float16.h"
#include "src/sem/type.h"

namespace sheen::sem {

// The largest finite value of a float type.
constexpr double MaxFloat(ScalarKind kind) {
  if (kind == ScalarKind::kF32) return std::numeric_limits<float>::max();
  return kind == ScalarKind::kF16 ? kMaxF16 : std::numeric_limits<double>::max();
}

// The nearest value of a float type, with ties to even; an infinity on overflow.
inline double RoundTo(ScalarKind kind, double value) {
  static_assert(std::numeric_limits<float>::is_iec559);
  if (kind == ScalarKind::kF32) return static_cast<float>(value);
  return kind == ScalarKind::kF16 ? RoundToF16(value) : value;
}

inline double RoundWideTo(ScalarKind kind, long double value) {
  const auto nearest = static_cast<double>(value);
  if (kind == ScalarKind::kAbstractFloat || nearest == value) return RoundTo(kind, nearest);
  // Of the two doubles around `value`, the odd one is never a tie of a narrower type.
  const bool is_odd = (std::bit_cast<uint64_t>(nearest) & 1) != 0;
  return RoundTo(kind, is_odd ? nearest : std::nexttoward(nearest, value));
}

// Rounds the two ends of an interval of some dozens of doubles around `value`. They are equal
// unless `value` is beside a tie, where a small error in it could change the result.
inline std::pair<double, double> RoundNeighbourhood(ScalarKind kind, double value) {
  constexpr double kMargin = 0x1p-47;
  return {RoundTo(kind, value * (1 - kMargin)), RoundTo(kind, value * (1 + kMargin))};
}

}  // namespace sheen::sem
