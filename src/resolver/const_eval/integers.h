#pragma once

#include <cstdint>
#include <limits>

#include "src/sem/type.h"

namespace sheen::resolver {

constexpr int64_t MinInt(sem::ScalarKind kind) {
  if (kind == sem::ScalarKind::kU32) return 0;
  return kind == sem::ScalarKind::kI32 ? std::numeric_limits<int32_t>::min()
                                       : std::numeric_limits<int64_t>::min();
}

constexpr int64_t MaxInt(sem::ScalarKind kind) {
  return kind == sem::ScalarKind::kU32 ? std::numeric_limits<uint32_t>::max() : ~MinInt(kind);
}

// The value of that type which has the same low bits.
constexpr int64_t WrapTo(sem::ScalarKind kind, int64_t value) {
  if (kind == sem::ScalarKind::kI32) return static_cast<int32_t>(value);
  return kind == sem::ScalarKind::kU32 ? static_cast<uint32_t>(value) : value;
}

// The most negative value is its own negation.
constexpr int64_t Negated(int64_t value) {
  return static_cast<int64_t>(-static_cast<uint64_t>(value));
}

// `count` bits of `value` from `offset` on, extended with zeros or with their sign.
constexpr int64_t BitField(int64_t value, int64_t offset, int64_t count, bool is_signed) {
  if (count == 0) return 0;
  const uint64_t at_top = static_cast<uint64_t>(value) << (64 - offset - count);
  return is_signed ? static_cast<int64_t>(at_top) >> (64 - count)
                   : static_cast<int64_t>(at_top >> (64 - count));
}

}  // namespace sheen::resolver
