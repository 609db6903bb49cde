#pragma once

#include <cstdint>

#include "src/sem/type.h"

namespace sheen::analysis {

// What facts may rest on.
enum class Trust : uint8_t {
  // All that WGSL and WebGPU promise.
  kSpecification,
  // Only what holds for any Vulkan host and device, as memory safety needs. A float may be computed
  // in any way, a read-only storage buffer may be written through another binding, and a subgroup
  // may have any size.
  kIntegersOnly,
};

// Whether values of this type are worth working out.
constexpr bool IsFollowed(const sem::Type* type, Trust trust) {
  return !type->is_handle() && (trust == Trust::kSpecification || !sem::IsFloat(type->scalar));
}

}  // namespace sheen::analysis
