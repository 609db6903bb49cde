#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "src/exec/resources.h"

// Reading a texture through a sampler, as WebGPU and Vulkan define it.
namespace sheen::exec {

struct Lookup {
  const Resource& texture;
  sem::TextureKind kind;
  Sampler sampler;
  std::array<double, 3> coordinates = {};  // Or a cube's direction.
  int64_t array_index = 0;
  double level = 0;
  std::array<int64_t, 3> offset = {};
  std::optional<float> depth_reference = {};
};

Texel Sample(const Lookup& lookup);
// One component of the four texels that linear filtering would blend.
Texel Gather(const Lookup& lookup, uint32_t component);

}  // namespace sheen::exec
