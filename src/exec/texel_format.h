#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "src/sem/type.h"

namespace sheen::exec {

// Red, green, blue and alpha as a shader sees them: the bits of an f32, an i32 or a u32.
using Texel = std::array<uint32_t, 4>;

// How one of WebGPU's uncompressed formats lays a texel out in memory.
class TexelFormat {
 public:
  // Takes the format of any storage texture, the two that end in `-srgb`, `depth16unorm` and
  // `depth32float`.
  static std::optional<TexelFormat> Find(std::string_view name);

  uint32_t bytes() const { return bytes_; }
  sem::ScalarKind scalar() const;
  bool is_depth() const { return is_depth_; }

  Texel Decode(const std::byte* memory) const;
  // A value that the format cannot hold is clamped.
  void Encode(const Texel& texel, std::byte* memory) const;

 private:
  enum class Encoding : uint8_t { kUnorm, kSnorm, kUint, kSint, kFloat, kUfloat, kSrgb };
  struct Channel {
    uint8_t component;  // Of a Texel.
    uint8_t first_bit;
    uint8_t bits;
  };

  uint32_t DecodeChannel(Channel channel, uint32_t field) const;
  uint32_t EncodeChannel(Channel channel, uint32_t value) const;

  Encoding encoding_ = Encoding::kUnorm;
  std::array<Channel, 4> channels_{};
  uint32_t channel_count_ = 0;
  uint32_t bytes_ = 0;
  bool is_depth_ = false;
};

}  // namespace sheen::exec
