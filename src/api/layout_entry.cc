// WebGPU's words for a binding.

#include <string>
#include <string_view>

#include "sheen/reflect.h"
#include "src/base/format.h"

namespace sheen {
namespace {

std::string_view WebGpuWord(ViewDimension dimension) {
  constexpr std::string_view kWords[] = {"", "1d", "2d", "2d-array", "3d", "cube", "cube-array"};
  static_assert(std::size(kWords) == static_cast<size_t>(ViewDimension::kCubeArray) + 1);
  return kWords[static_cast<size_t>(dimension)];
}

std::string_view WebGpuWord(SampleType type) {
  constexpr std::string_view kWords[] = {"",      "float", "unfilterable-float",
                                         "depth", "sint",  "uint"};
  static_assert(std::size(kWords) == static_cast<size_t>(SampleType::kUint) + 1);
  return kWords[static_cast<size_t>(type)];
}

std::string_view WebGpuWord(Access access) {
  if (access == Access::kReadWrite) return "read-write";
  return access == Access::kRead ? "read-only" : "write-only";
}

// The field that says what is bound.
std::string ResourceField(const Reflection::Binding& binding) {
  const auto buffer = [&](std::string_view type) {
    return Format(R"("buffer": { "type": "$0", "minBindingSize": $1 })", type, binding.min_size);
  };
  const auto sampler = [](std::string_view type) {
    return Format(R"("sampler": { "type": "$0" })", type);
  };
  switch (binding.kind) {
    case BindingKind::kUniformBuffer:
      return buffer("uniform");
    case BindingKind::kStorageBuffer:
      return buffer(binding.access == Access::kRead ? "read-only-storage" : "storage");
    case BindingKind::kSampler:
      return sampler("filtering");
    case BindingKind::kNonFilteringSampler:
      return sampler("non-filtering");
    case BindingKind::kComparisonSampler:
      return sampler("comparison");
    case BindingKind::kTexture:
      return Format(
          R"("texture": { "viewDimension": "$0", "sampleType": "$1", "multisampled": $2 })",
          WebGpuWord(binding.view_dimension), WebGpuWord(binding.sample_type),
          binding.multisampled ? "true" : "false");
    case BindingKind::kStorageTexture:
      return Format(
          R"("storageTexture": { "viewDimension": "$0", "access": "$1", "format": "$2" })",
          WebGpuWord(binding.view_dimension), WebGpuWord(binding.access), binding.format);
    case BindingKind::kExternalTexture:
      break;
  }
  return R"("externalTexture": {})";
}

}  // namespace

std::string LayoutEntryJson(const Reflection::Binding& binding) {
  return Format(R"({ "binding": $0, "visibility": $1, $2 })", binding.binding, binding.visibility,
                ResourceField(binding));
}

}  // namespace sheen
