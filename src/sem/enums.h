#pragma once

#include <cstdint>
#include <string_view>

#include "src/base/enum_set.h"
#include "src/base/name_index.h"

// The specification's enumerations, each with its names in the order of its enumerators.
namespace sheen::sem {

// When an expression is evaluated. These are times, and compare as such: an expression is as late
// as its latest operand.
enum class Stage : uint8_t { kConst, kOverride, kRuntime };

enum class ShaderStage : uint8_t { kVertex, kFragment, kCompute };
inline constexpr auto kShaderStageNames = IndexNames("vertex", "fragment", "compute");
constexpr std::string_view ToText(ShaderStage stage) { return kShaderStageNames[stage]; }

enum class AddressSpace : uint8_t {
  kFunction,
  kPrivate,
  kWorkgroup,
  kUniform,
  kStorage,
  kImmediate,
  kHandle,  // Cannot be written in source.
};
inline constexpr auto kAddressSpaceNames =
    IndexNames("function", "private", "workgroup", "uniform", "storage", "immediate", "handle");
constexpr std::string_view ToText(AddressSpace space) { return kAddressSpaceNames[space]; }

// Whether each invocation has its own memory in this space.
constexpr bool IsPerInvocation(AddressSpace space) {
  return space == AddressSpace::kFunction || space == AddressSpace::kPrivate;
}
// Whether the host provides what is in this space.
constexpr bool IsFromHost(AddressSpace space) {
  return !IsPerInvocation(space) && space != AddressSpace::kWorkgroup;
}

enum class Access : uint8_t { kRead, kWrite, kReadWrite };
inline constexpr auto kAccessNames = IndexNames("read", "write", "read_write");
constexpr std::string_view ToText(Access access) { return kAccessNames[access]; }

constexpr Access DefaultAccess(AddressSpace space) {
  return IsFromHost(space) ? Access::kRead : Access::kReadWrite;
}

enum class TextureKind : uint8_t {
  k1d,
  k2d,
  k2dArray,
  k3d,
  kCube,
  kCubeArray,
  kMultisampled2d,
  kStorage1d,
  kStorage2d,
  kStorage2dArray,
  kStorage3d,
  kDepth2d,
  kDepth2dArray,
  kDepthCube,
  kDepthCubeArray,
  kDepthMultisampled2d,
  kExternal,
};
inline constexpr auto kTextureNames =
    IndexNames("texture_1d", "texture_2d", "texture_2d_array", "texture_3d", "texture_cube",
               "texture_cube_array", "texture_multisampled_2d", "texture_storage_1d",
               "texture_storage_2d", "texture_storage_2d_array", "texture_storage_3d",
               "texture_depth_2d", "texture_depth_2d_array", "texture_depth_cube",
               "texture_depth_cube_array", "texture_depth_multisampled_2d", "texture_external");
constexpr std::string_view ToText(TextureKind kind) { return kTextureNames[kind]; }

constexpr bool HasSampledType(TextureKind kind) {
  using enum TextureKind;
  return EnumSet{k1d, k2d, k2dArray, k3d, kCube, kCubeArray, kMultisampled2d}.Has(kind);
}
constexpr bool IsStorage(TextureKind kind) {
  using enum TextureKind;
  return EnumSet{kStorage1d, kStorage2d, kStorage2dArray, kStorage3d}.Has(kind);
}

// A position in kTexelFormatNames.
enum class TexelFormat : uint8_t {};
inline constexpr auto kTexelFormatNames =
    IndexNames("rgba8unorm", "rgba8snorm", "rgba8uint", "rgba8sint", "rgba16uint", "rgba16sint",
               "rgba16float", "r32uint", "r32sint", "r32float", "rg32uint", "rg32sint", "rg32float",
               "rgba32uint", "rgba32sint", "rgba32float", "bgra8unorm",
               // The rest need texture_formats_tier1.
               "rgba16unorm", "rgba16snorm", "rg8unorm", "rg8snorm", "rg8uint", "rg8sint",
               "rg16unorm", "rg16snorm", "rg16uint", "rg16sint", "rg16float", "r8unorm", "r8snorm",
               "r8uint", "r8sint", "r16unorm", "r16snorm", "r16uint", "r16sint", "r16float",
               "rgb10a2unorm", "rgb10a2uint", "rg11b10ufloat");
constexpr std::string_view ToText(TexelFormat format) { return kTexelFormatNames[format]; }

constexpr bool IsTier1(TexelFormat format) {
  constexpr TexelFormat kFirst = *kTexelFormatNames.Find<TexelFormat>("rgba16unorm");
  return format >= kFirst;
}

enum class BuiltinValue : uint8_t {
  kVertexIndex,
  kInstanceIndex,
  kClipDistances,
  kPosition,
  kFrontFacing,
  kFragDepth,
  kPrimitiveIndex,
  kSampleIndex,
  kSampleMask,
  kLocalInvocationId,
  kLocalInvocationIndex,
  kGlobalInvocationId,
  kGlobalInvocationIndex,
  kWorkgroupId,
  kWorkgroupIndex,
  kNumWorkgroups,
  kSubgroupInvocationId,
  kSubgroupSize,
  kSubgroupId,
  kNumSubgroups,
};
inline constexpr auto kBuiltinValueNames =
    IndexNames("vertex_index", "instance_index", "clip_distances", "position", "front_facing",
               "frag_depth", "primitive_index", "sample_index", "sample_mask",
               "local_invocation_id", "local_invocation_index", "global_invocation_id",
               "global_invocation_index", "workgroup_id", "workgroup_index", "num_workgroups",
               "subgroup_invocation_id", "subgroup_size", "subgroup_id", "num_subgroups");
constexpr std::string_view ToText(BuiltinValue value) { return kBuiltinValueNames[value]; }

// The widest range of `subgroup_size` that an adapter may report.
inline constexpr uint32_t kLeastSubgroupSize = 4;
inline constexpr uint32_t kGreatestSubgroupSize = 128;

enum class DepthMode : uint8_t { kLess, kGreater };
inline constexpr auto kDepthModeNames = IndexNames("less", "greater");
constexpr std::string_view ToText(DepthMode mode) { return kDepthModeNames[mode]; }

enum class Interpolation : uint8_t { kPerspective, kLinear, kFlat };
inline constexpr auto kInterpolationNames = IndexNames("perspective", "linear", "flat");
constexpr std::string_view ToText(Interpolation type) { return kInterpolationNames[type]; }

enum class Sampling : uint8_t { kCenter, kCentroid, kSample, kFirst, kEither };
inline constexpr auto kSamplingNames =
    IndexNames("center", "centroid", "sample", "first", "either");
constexpr std::string_view ToText(Sampling sampling) { return kSamplingNames[sampling]; }
constexpr bool IsForFlatInterpolation(Sampling sampling) {
  return sampling == Sampling::kFirst || sampling == Sampling::kEither;
}

}  // namespace sheen::sem
