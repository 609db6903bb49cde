#pragma once

#include <bit>
#include <cstdint>

#include "src/base/float16.h"
#include "src/sem/constant.h"

namespace sheen::sem {

// How a concrete scalar lies in memory. An f16 takes the low 16 bits.
inline uint32_t BitsOf(ScalarKind kind, Scalar scalar) {
  if (kind == ScalarKind::kF16) return F16ToBits(scalar.as_float());
  if (kind == ScalarKind::kF32) {
    return std::bit_cast<uint32_t>(static_cast<float>(scalar.as_float()));
  }
  return static_cast<uint32_t>(scalar.as_int());
}

inline Scalar ScalarOf(ScalarKind kind, uint32_t bits) {
  if (kind == ScalarKind::kF16) return Scalar::Float(F16FromBits(static_cast<uint16_t>(bits)));
  if (kind == ScalarKind::kF32) return Scalar::Float(std::bit_cast<float>(bits));
  return Scalar::Int(kind == ScalarKind::kI32 ? int64_t{std::bit_cast<int32_t>(bits)} : bits);
}

}  // namespace sheen::sem
