#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sheen {

// WGSL's name for a type or a builtin of GLSL or HLSL.
std::optional<std::string> TranslateForeignName(std::string_view name);

}  // namespace sheen
