#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "src/reflect/interface.h"

namespace sheen::reflect {

// The GPUFeatureNames that a device needs to create the module and to bind `resources`, sorted.
std::vector<std::string_view> DeviceFeatures(const sem::Program& program,
                                             std::span<const Resource> resources);

}  // namespace sheen::reflect
