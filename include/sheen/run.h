#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/export.h"
#include "sheen/module.h"

// Runs a module's functions and compute shaders on the CPU. docs/run.md has the rules and limits.
namespace sheen {

// A value that an expression had, or that was stored in the variable at `location`.
struct TracedValue {
  Location location;
  Value value;
  bool is_stored = false;
};

// Records the values that one invocation computes at some places.
struct Trace {
  std::function<bool(const Location&)> is_traced;
  // Keeps the last value at each place, and not the first 10,000 of all.
  bool keeps_last_only = false;
  // For Run: a global_invocation_id.
  std::array<uint32_t, 3> invocation = {0, 0, 0};

  // These are filled even if the run ends in an error.
  std::vector<TracedValue> values = {};  // In the order in which they were computed.
  bool is_cut_short = false;
};

struct ExecutionOptions {
  // Warns of data races, accesses out of bounds and divisions by zero.
  bool checks = true;
  // Makes the first infinity or NaN an error.
  bool stop_on_nan = false;
  // For one workgroup, or one expression. Running out is an error.
  uint64_t max_steps = 1'000'000'000;
  Trace* trace = nullptr;
};

// As Module::Evaluate, but the expression may call the module's functions, and its value may be an
// infinity or a NaN. Private and workgroup variables start afresh. There are no resources.
SHEEN_API Result<Value> Execute(const Module& module, std::string_view expression,
                                const ExecutionOptions& options = {});

// The variable that a resource is for: by its name or, if that is empty, by its attributes.
struct Slot {
  std::string name = {};
  uint32_t group = 0;
  uint32_t binding = 0;
};

// For a storage, uniform or immediate variable.
struct BoundBuffer {
  Slot slot;
  std::vector<std::byte> bytes;
};

// The names and defaults of these two are WebGPU's.
struct BoundTexture {
  Slot slot;
  // That of any storage texture, "rgba8unorm-srgb", "bgra8unorm-srgb", "depth16unorm" or
  // "depth32float".
  std::string format = "rgba8unorm";
  std::array<uint32_t, 3> size = {1, 1, 1};  // The third is the depth, or the number of layers.
  uint32_t mip_level_count = 1;
  uint32_t sample_count = 1;
  // Level by level, layer by layer and row by row, with no padding. Empty stands for zeros.
  std::vector<std::byte> bytes = {};
};

struct BoundSampler {
  Slot slot;
  std::array<std::string, 3> address_modes = {"clamp-to-edge", "clamp-to-edge", "clamp-to-edge"};
  std::string mag_filter = "nearest";
  std::string min_filter = "nearest";
  std::string mipmap_filter = "nearest";
  double lod_min_clamp = 0;
  double lod_max_clamp = 32;
  std::string compare = {};  // Only for a sampler_comparison.
};

struct Resources {
  std::vector<BoundBuffer> buffers = {};
  std::vector<BoundTexture> textures = {};
  std::vector<BoundSampler> samplers = {};
};

struct RunOptions {
  // The entry point may be left out if the module has only one for compute.
  PipelineOptions pipeline = {};
  std::array<uint32_t, 3> dispatch = {1, 1, 1};  // Workgroups.
  // By default, that of the entry point's attribute, or else 32.
  std::optional<uint32_t> subgroup_size = {};
  ExecutionOptions execution = {};
  // Zero means one for each core. Results and diagnostics do not depend on it.
  size_t threads = 0;
  // Called on the caller's thread with a count of finished workgroups, which may start over once.
  std::function<void(uint64_t)> progress = {};
};

// Creates a compute pipeline and runs it. Gives the resources back, in the same order and with
// their final bytes. Options given to Module::Specialize do not carry over.
SHEEN_API Result<Resources> Run(const Module& module, Resources resources,
                                const RunOptions& options = {});

// A buffer's scalars as numbers: depth first, a matrix column by column, and without padding. The
// number of them decides the length of a runtime-sized array. A `buffer` counts as an `array<u32>`.
// It is an error if they do not fill the type, or one does not fit. Floats are rounded.
SHEEN_API Result<std::vector<std::byte>> NumbersToBytes(const Type& type,
                                                        std::span<const double> numbers);
// Gives none if there are too few bytes for the type.
SHEEN_API std::vector<double> BytesToNumbers(const Type& type, std::span<const std::byte> bytes);

// Reads texels of one of BoundTexture's formats, and writes them in another. Gives nothing unless
// both formats hold floats, both signed integers or both unsigned ones.
SHEEN_API std::optional<std::vector<std::byte>> ConvertTexels(std::span<const std::byte> texels,
                                                              std::string_view from,
                                                              std::string_view to);

}  // namespace sheen
