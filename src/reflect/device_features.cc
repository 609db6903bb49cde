#include "src/reflect/device_features.h"

#include <bit>
#include <set>
#include <utility>

namespace sheen::reflect {
namespace {

constexpr std::pair<Feature, std::string_view> kFeatureOfExtension[] = {
    {Feature::kF16, "shader-f16"},
    {Feature::kClipDistances, "clip-distances"},
    {Feature::kDualSourceBlending, "dual-source-blending"},
    {Feature::kSubgroups, "subgroups"},
    {Feature::kPrimitiveIndex, "primitive-index"},
    {Feature::kSubgroupSizeControl, "subgroup-size-control"},
    {Feature::kAtomicVec2uMinMax, "atomic-vec2u-min-max"},
};
static_assert(std::size(kFeatureOfExtension) ==
              static_cast<size_t>(std::popcount(kEnableExtensions.bits())));

}  // namespace

std::vector<std::string_view> DeviceFeatures(const sem::Program& program,
                                             std::span<const Resource> resources) {
  std::set<std::string_view> features;
  // A device refuses the whole module for an `enable`, whichever entry point needs it.
  for (const auto& [extension, feature] : kFeatureOfExtension) {
    if (program.features.Has(extension)) features.insert(feature);
  }
  for (const Resource& resource : resources) {
    const sem::Type* type = resource.variable->type;
    if (!type->Is(sem::TypeKind::kTexture) || !sem::IsStorage(type->texture)) continue;
    const std::string_view format = ToText(type->format);
    if (format == "bgra8unorm") features.insert("bgra8unorm-storage");
    if (sem::IsTier1(type->format)) features.insert("texture-formats-tier1");
    if (type->access == sem::Access::kReadWrite && !format.starts_with("r32")) {
      features.insert("texture-formats-tier2");
    }
  }
  return {features.begin(), features.end()};
}

}  // namespace sheen::reflect
