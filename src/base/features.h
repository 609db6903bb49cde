#pragma once

#include <cstdint>
#include <string_view>

#include "src/base/enum_set.h"
#include "src/base/name_index.h"

namespace sheen {

// The specification's enable extensions, then its language extensions.
enum class Feature : uint8_t {
  kF16,
  kClipDistances,
  kDualSourceBlending,
  kSubgroups,
  kPrimitiveIndex,
  kSubgroupSizeControl,
  kAtomicVec2uMinMax,

  kReadonlyAndReadwriteStorageTextures,
  kPacked4x8IntegerDotProduct,
  kUnrestrictedPointerParameters,
  kPointerCompositeAccess,
  kUniformBufferStandardLayout,
  kSubgroupId,
  kSubgroupUniformity,
  kTextureAndSamplerLet,
  kTextureFormatsTier1,
  kLinearIndexing,
  kImmediateAddressSpace,
  kFragmentDepth,
  kBufferView,
  kSwizzleAssignment,
};

inline constexpr auto kFeatureNames = IndexNames(
    "f16", "clip_distances", "dual_source_blending", "subgroups", "primitive_index",
    "subgroup_size_control", "atomic_vec2u_min_max", "readonly_and_readwrite_storage_textures",
    "packed_4x8_integer_dot_product", "unrestricted_pointer_parameters", "pointer_composite_access",
    "uniform_buffer_standard_layout", "subgroup_id", "subgroup_uniformity",
    "texture_and_sampler_let", "texture_formats_tier1", "linear_indexing",
    "immediate_address_space", "fragment_depth", "buffer_view", "swizzle_assignment");

using FeatureSet = EnumSet<Feature>;

inline constexpr FeatureSet kEnableExtensions = {Feature::kF16,
                                                 Feature::kClipDistances,
                                                 Feature::kDualSourceBlending,
                                                 Feature::kSubgroups,
                                                 Feature::kPrimitiveIndex,
                                                 Feature::kSubgroupSizeControl,
                                                 Feature::kAtomicVec2uMinMax};

constexpr bool IsEnableExtension(Feature feature) { return kEnableExtensions.Has(feature); }

// A module has these without asking, but the specification lets a browser lack any of them.
inline constexpr FeatureSet kLanguageExtensions = [] {
  FeatureSet features;
  for (size_t i = 0; i < kFeatureNames.names().size(); ++i) {
    if (!IsEnableExtension(static_cast<Feature>(i))) features.Add(static_cast<Feature>(i));
  }
  return features;
}();

constexpr std::string_view ToText(Feature feature) { return kFeatureNames[feature]; }

}  // namespace sheen
