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
  if (kind != ScalarKind::kF32) return kind == ScalarKind::kF16 ? RoundToF16(value) : value;
  // Without `volatile`, GCC 12 drops the rounding when it joins two of these in a vector.
  const volatile auto rounded = static_cast<float>(value);
  return rounded;
}

// The f32 or f16 nearest to a number that is less than one double away from `value`, in the
// direction of the sign of `rest`.
inline double RoundBeside(ScalarKind kind, double value, double rest) {
  // Of the two doubles around the number, the odd one is never a tie of a narrower type.
  const bool is_odd = (std::bit_cast<uint64_t>(value) & 1) != 0;
  if (rest == 0 || is_odd) return RoundTo(kind, value);
  return RoundTo(kind, std::nextafter(value, std::copysign(HUGE_VAL, rest)));
}

// Rounds the two ends of an interval of some thousands of doubles around `value`. They are equal
// unless `value` is beside a tie, where a small error in it could change the result.
inline std::pair<double, double> RoundNeighbourhood(ScalarKind kind, double value) {
  constexpr double kMargin = 0x1p-40;
  return {RoundTo(kind, value * (1 - kMargin)), RoundTo(kind, value * (1 + kMargin))};
}

}  // namespace sheen::sem
