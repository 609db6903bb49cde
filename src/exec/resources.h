#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "src/ast/declaration.h"
#include "src/exec/texel_format.h"
#include "src/sem/enums.h"

// What a host binds to a shader's variables.
namespace sheen::exec {

constexpr bool IsCube(sem::TextureKind kind) {
  using enum sem::TextureKind;
  return EnumSet{kCube, kCubeArray, kDepthCube, kDepthCubeArray}.Has(kind);
}
constexpr bool IsVolume(sem::TextureKind kind) {
  return kind == sem::TextureKind::k3d || kind == sem::TextureKind::kStorage3d;
}

using Extent = std::array<uint32_t, 3>;

// Texels lie level by level, layer by layer and row by row, with a texel's samples side by side.
struct TextureShape {
  struct Level {
    Extent size;  // The third counts layers, unless the texture is a volume.
    uint64_t first_byte;
  };

  uint64_t OffsetOf(uint32_t level, const Extent& texel, uint32_t sample = 0) const {
    const Extent& size = levels[level].size;
    const uint64_t position = (uint64_t{texel[2]} * size[1] + texel[1]) * size[0] + texel[0];
    return levels[level].first_byte + (position * samples + sample) * format.bytes();
  }

  TexelFormat format;
  std::vector<Level> levels;
  uint32_t samples = 1;
};

struct Sampler {
  enum class Addressing : uint8_t { kClampToEdge, kRepeat, kMirrorRepeat };
  // Each is a set of the outcomes that pass: 1 for less, 2 for equal and 4 for greater.
  enum class Comparison : uint8_t {
    kNever,
    kLess,
    kEqual,
    kLessEqual,
    kGreater,
    kNotEqual,
    kGreaterEqual,
    kAlways,
  };

  std::array<Addressing, 3> addressing{};
  bool magnifies_linearly = false;
  bool minifies_linearly = false;
  bool blends_levels = false;
  double least_level = 0;
  double greatest_level = 0;
  Comparison comparison = Comparison::kNever;
};

// Only the parts that its variable's type needs are set.
struct Resource {
  std::span<std::byte> bytes = {};
  TextureShape texture = {};
  Sampler sampler = {};
};

using Resources = std::map<ast::DeclId, Resource>;

}  // namespace sheen::exec
