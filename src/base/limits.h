#pragma once

#include <cstdint>

// What Sheen refuses to go beyond. docs/limits.md explains each.
namespace sheen::limits {

inline constexpr uint32_t kSourceBytes = 64 << 20;
// Parentheses, brackets, argument lists, template lists and prefix operators, counted together.
inline constexpr uint32_t kExpressionNesting = 255;
inline constexpr uint32_t kBlockNesting = 255;
inline constexpr uint32_t kTypeNesting = 255;
inline constexpr uint64_t kTypeBytes = 0xffffffff;
// Scalars in a value that is written out in full, as text or as bytes.
inline constexpr uint64_t kExpandedScalars = 1 << 22;
// What one reflection lists: the bytes of its constant arrays and structures, and the declarations,
// inputs and outputs of each entry point, added up.
inline constexpr uint64_t kReflectedConstantBytes = kExpandedScalars * 2;
inline constexpr uint64_t kReflectedUses = 1 << 20;
inline constexpr uint32_t kDiagnostics = 100;

}  // namespace sheen::limits
