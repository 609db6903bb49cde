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
// Beyond what is in proportion to its module, what one round of folding may spend on keeping the
// interfaces of entry points: the steps to compare them, and the `_ = &buffer;` lines that it adds.
inline constexpr uint64_t kInterfaceSteps = 1 << 24;
inline constexpr uint64_t kRestoredUses = 1 << 14;

// The variables that alias analysis follows, times the size of the call graph that it follows them
// through.
inline constexpr uint64_t kAliasingSteps = 1 << 30;
inline constexpr uint32_t kDiagnostics = 100;

// The files of one link, and their bytes. A file counts each time that it is included.
inline constexpr uint32_t kProjectFiles = 1 << 16;
inline constexpr uint32_t kProjectBytes = 512 << 20;
inline constexpr uint32_t kIncludeNesting = 255;
// Uses of macros within the arguments of others.
inline constexpr uint32_t kMacroNesting = 255;
// The tokens in directives, in macros' arguments and in their expansions, for one link.
inline constexpr uint32_t kMacroTokens = 1 << 22;
// The names in one path of WESL.
inline constexpr uint32_t kPathSegments = 255;
inline constexpr uint32_t kManifestDots = 1024;

}  // namespace sheen::limits
