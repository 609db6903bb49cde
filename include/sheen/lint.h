#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/export.h"
#include "sheen/module.h"

// What can be told of a valid shader's behaviour without running it.
//
// Overrides have the values that the module was specialised with, or else their defaults. A module
// that has errors gives an empty list.
namespace sheen {

// Warns of an index that is always out of bounds, a divisor that is always zero, a loop that cannot
// end, a comparison that its type makes constant, and unreachable code. If CompileOptions::warnings
// turns on "unused-declaration", it warns of those too.
SHEEN_API std::vector<Diagnostic> Lint(const Module& module);

enum class Bounds : uint8_t {
  kUnknown,
  kProved,  // The index is in bounds on every run.
  kOut,     // It is out of bounds on every run that reaches it.
};

// "proved", "unknown" or "out".
SHEEN_API std::string_view ToString(Bounds bounds);

struct IndexBounds {
  Location access;  // All of `base[index]`.
  Bounds verdict = Bounds::kUnknown;
  // What is known of the index, as in "in [0, 63]". Empty if nothing is.
  std::string range = {};
  uint32_t count = 0;  // Of the base's elements. Zero if it is not known before the shader runs.
};

// Every index in source order, except a constant one into a type of fixed size, which compiling has
// checked already.
SHEEN_API std::vector<IndexBounds> CheckBounds(const Module& module);

}  // namespace sheen
