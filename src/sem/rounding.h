#pragma once

#include <limits>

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

}  // namespace sheen::sem
