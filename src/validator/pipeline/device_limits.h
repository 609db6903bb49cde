#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "src/base/diagnostics.h"

namespace sheen::validator {

// The limits of WebGPU that a shader decides.
enum class Limit : uint8_t {
  kBindGroups,
  kBindingsPerBindGroup,
  kSampledTextures,
  kSamplers,
  kStorageBuffers,
  kVertexStorageBuffers,
  kFragmentStorageBuffers,
  kStorageTextures,
  kVertexStorageTextures,
  kFragmentStorageTextures,
  kUniformBuffers,
  kUniformBufferSize,
  kStorageBufferSize,
  kImmediateSize,
  kVertexAttributes,
  kInterStageVariables,
  kColorAttachments,
  kWorkgroupStorage,
  kWorkgroupInvocations,
  kWorkgroupSizeX,
  kWorkgroupSizeY,
  kWorkgroupSizeZ,
};

struct LimitRow {
  Limit limit;
  std::string_view name;
  uint64_t default_value;
};

inline constexpr auto kLimitTable = [] {
  using enum Limit;
  return std::to_array<LimitRow>({
      {kBindGroups, "maxBindGroups", 4},
      {kBindingsPerBindGroup, "maxBindingsPerBindGroup", 1000},
      {kSampledTextures, "maxSampledTexturesPerShaderStage", 16},
      {kSamplers, "maxSamplersPerShaderStage", 16},
      {kStorageBuffers, "maxStorageBuffersPerShaderStage", 8},
      {kVertexStorageBuffers, "maxStorageBuffersInVertexStage", 8},
      {kFragmentStorageBuffers, "maxStorageBuffersInFragmentStage", 8},
      {kStorageTextures, "maxStorageTexturesPerShaderStage", 4},
      {kVertexStorageTextures, "maxStorageTexturesInVertexStage", 4},
      {kFragmentStorageTextures, "maxStorageTexturesInFragmentStage", 4},
      {kUniformBuffers, "maxUniformBuffersPerShaderStage", 12},
      {kUniformBufferSize, "maxUniformBufferBindingSize", 64 << 10},
      {kStorageBufferSize, "maxStorageBufferBindingSize", 128 << 20},
      {kImmediateSize, "maxImmediateSize", 64},
      {kVertexAttributes, "maxVertexAttributes", 16},
      {kInterStageVariables, "maxInterStageShaderVariables", 16},
      {kColorAttachments, "maxColorAttachments", 8},
      {kWorkgroupStorage, "maxComputeWorkgroupStorageSize", 16 << 10},
      {kWorkgroupInvocations, "maxComputeInvocationsPerWorkgroup", 256},
      {kWorkgroupSizeX, "maxComputeWorkgroupSizeX", 256},
      {kWorkgroupSizeY, "maxComputeWorkgroupSizeY", 256},
      {kWorkgroupSizeZ, "maxComputeWorkgroupSizeZ", 64},
  });
}();

constexpr size_t RowOf(Limit limit) { return static_cast<size_t>(limit); }

// A device's limits, which are WebGPU's defaults until they are given.
class DeviceLimits {
 public:
  // Ignores a limit that shaders do not decide. Reports a name that WebGPU does not have, and a
  // value that is not a count.
  void Give(std::string_view name, double value, diag::List& diagnostics);

  uint64_t operator[](Limit limit) const {
    return given_[RowOf(limit)].value_or(kLimitTable[RowOf(limit)].default_value);
  }
  bool IsGiven(Limit limit) const { return given_[RowOf(limit)].has_value(); }

  // The limit that a stage is held to, of a `general` one and the stage's `own`.
  Limit Deciding(Limit general, Limit own) const {
    if (!IsGiven(own)) return general;
    return IsGiven(general) && (*this)[general] < (*this)[own] ? general : own;
  }

 private:
  std::array<std::optional<uint64_t>, kLimitTable.size()> given_;
};

}  // namespace sheen::validator
