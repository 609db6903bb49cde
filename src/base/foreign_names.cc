#include "src/base/foreign_names.h"

#include <algorithm>
#include <utility>

namespace sheen {

std::optional<std::string> TranslateForeignName(std::string_view name) {
  // Each N stands for the same size on both sides.
  static constexpr std::pair<std::string_view, std::string_view> kTranslations[] = {
      {"float", "f32"},
      {"half", "f16"},
      {"int", "i32"},
      {"uint", "u32"},
      {"floatN", "vecNf"},
      {"halfN", "vecNh"},
      {"intN", "vecNi"},
      {"uintN", "vecNu"},
      {"vecN", "vecNf"},
      {"ivecN", "vecNi"},
      {"uvecN", "vecNu"},
      {"bvecN", "vecN<bool>"},
      {"boolN", "vecN<bool>"},
      {"matN", "matNxNf"},
      {"floatNxN", "matNxNf"},
      {"lerp", "mix"},
      {"frac", "fract"},
      {"rsqrt", "inverseSqrt"},
      {"mad", "fma"},
      {"dFdx", "dpdx"},
      {"dFdy", "dpdy"},
      {"ddx", "dpdx"},
      {"ddy", "dpdy"},
      {"texture", "textureSample"},
      {"texelFetch", "textureLoad"},
      {"textureLod", "textureSampleLevel"},
      {"textureSize", "textureDimensions"}};
  const char size = name.ends_with('2') || name.ends_with('3') ? name.back() : '4';
  const auto with_size = [size](std::string_view pattern) {
    std::string text(pattern);
    std::ranges::replace(text, 'N', size);
    return text;
  };
  for (const auto& [foreign, own] : kTranslations) {
    if (name == with_size(foreign)) return with_size(own);
  }
  return std::nullopt;
}

}  // namespace sheen
