#pragma once

#include <cstdint>
#include <vector>

#include "src/base/source.h"
#include "src/ir/lower.h"
#include "src/sem/constant.h"

// The executor runs the IR on the CPU. docs/run.md explains the limits below.
namespace sheen::exec {

inline constexpr uint32_t kMostInvocations = 1024;  // In a workgroup.
inline constexpr uint64_t kMostWorkgroups = 1 << 30;
inline constexpr uint64_t kMostResourceBytes = 1 << 30;
// Of all the values and variables of all the invocations in a workgroup.
inline constexpr uint32_t kMostScalars = 1 << 26;
inline constexpr uint32_t kMostCompiledSteps = 1 << 22;
inline constexpr uint32_t kMostObservations = 10'000;

struct Settings {
  // For the folder, which wants a result only if every GPU gives it. The run then ends, with no
  // diagnostic, at a module-scope variable, an index out of bounds or an infinity.
  bool is_folding = false;
  // Whether to warn of races, accesses out of bounds and divisions by zero.
  bool checks = true;
  bool stops_at_non_finite = false;
  uint64_t steps = 0;  // That one workgroup may take.
  ir::IsObserved is_observed = {};
  // Keeps the last value at each observed place, and not the first kMostObservations of all.
  bool observes_last_only = false;
};

// A value that an invocation computed, or stored in the variable at `span`.
struct Observation {
  Span span;
  bool is_stored = false;
  sem::Constant value;
};

struct Observations {
  std::vector<Observation> list;  // In the order in which they were made.
  bool is_cut_short = false;
};

}  // namespace sheen::exec
