#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sheen/export.h"
#include "sheen/module.h"
#include "sheen/reflect.h"

// Compiles entry points to SPIR-V 1.3 for Vulkan 1.1. docs/spirv.md says what a host must know.
namespace sheen {

struct SpirvOptions {
  // Without an entry point, each one of the module is compiled.
  PipelineOptions pipeline = {};
  // Adds the source's names, files and lines.
  bool debug_info = false;
  // Folds the module first.
  bool fold = false;
  // Fills SpirvModule::ir.
  bool dump_ir = false;
};

// Of the places that could need a guard, those that have one and those proved not to need it.
struct GuardCount {
  uint32_t kept = 0;
  uint32_t removed = 0;
};

// An index into a fixed size, or a divisor, is not counted if it is a constant that needs no guard.
struct SpirvStatistics {
  GuardCount fixed_array_indices;
  GuardCount runtime_array_indices;
  GuardCount vector_indices;  // Of vectors and matrices.
  GuardCount buffer_views;
  GuardCount texture_accesses;
  GuardCount divisors;
};

// One entry point, and all that it uses.
struct SpirvModule {
  std::string entry_point;
  ShaderStage stage = ShaderStage::kCompute;
  std::vector<uint32_t> words;
  SpirvStatistics statistics;
  // The guarded intermediate form, for people to read. Its format may change.
  std::string ir;
};

// Runs pipeline creation for each entry point and compiles it. The modules are in source order. It
// is an error if there is no entry point. Options given to Module::Specialize do not carry over.
SHEEN_API Result<std::vector<SpirvModule>> CompileToSpirv(const Module& module,
                                                          const SpirvOptions& options = {});

}  // namespace sheen
