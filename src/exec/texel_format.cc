#include "src/exec/texel_format.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "src/base/float16.h"
#include "src/base/name_index.h"
#include "src/numerics/elementary.h"
#include "src/sem/enums.h"

namespace sheen::exec {
namespace {

constexpr auto kSampledOnlyFormats =
    IndexNames("rgba8unorm-srgb", "bgra8unorm-srgb", "depth16unorm", "depth32float");
// In the order of TexelFormat::Encoding.
constexpr auto kEncodingNames =
    IndexNames("unorm", "snorm", "uint", "sint", "float", "ufloat", "unorm-srgb");
constexpr uint32_t kAlpha = 3;
// The small floats without a sign are an f16's exponent and the start of its fraction.
constexpr uint32_t kF16MagnitudeBits = 15;

uint32_t FloatBits(double value) { return std::bit_cast<uint32_t>(static_cast<float>(value)); }
uint32_t LowBits(uint32_t count) { return static_cast<uint32_t>((uint64_t{1} << count) - 1); }
int32_t SignExtended(uint32_t field, uint32_t bits) {
  return std::bit_cast<int32_t>(field << (32 - bits)) >> (32 - bits);
}

double FromSrgb(double x) {
  return x <= 0.04045 ? x / 12.92
                      : numerics::Pow(sem::ScalarKind::kAbstractFloat, (x + 0.055) / 1.055, 2.4);
}
double ToSrgb(double x) {
  return x <= 0.0031308
             ? x * 12.92
             : 1.055 * numerics::Pow(sem::ScalarKind::kAbstractFloat, x, 1 / 2.4) - 0.055;
}

uint32_t Quantized(double value, double least, uint32_t scale) {
  if (std::isnan(value)) return 0;
  return static_cast<uint32_t>(
      static_cast<int32_t>(std::rint(std::clamp(value, least, 1.0) * scale)));
}

}  // namespace

// A name spells out its layout: `rg11b10ufloat` has 11 bits of red, 11 of green and 10 of blue.
std::optional<TexelFormat> TexelFormat::Find(std::string_view name) {
  if (!sem::kTexelFormatNames.Find<sem::TexelFormat>(name) &&
      !kSampledOnlyFormats.Find<sem::TexelFormat>(name)) {
    return std::nullopt;
  }
  TexelFormat format;
  format.is_depth_ = name.starts_with("depth");
  uint32_t next_bit = 0;
  while (!kEncodingNames.Find<Encoding>(name)) {
    const size_t digits = name.find_first_of("123456789");
    const std::string_view letters = format.is_depth_ ? "r" : name.substr(0, digits);
    uint32_t bits = 0;
    for (name.remove_prefix(digits); name.front() <= '9'; name.remove_prefix(1)) {
      bits = bits * 10 + (name.front() - '0');
    }
    for (const char letter : letters) {
      format.channels_[format.channel_count_++] = {
          static_cast<uint8_t>(std::string_view("rgba").find(letter)),
          static_cast<uint8_t>(next_bit), static_cast<uint8_t>(bits)};
      next_bit += bits;
    }
  }
  format.encoding_ = kEncodingNames.Find<Encoding>(name).value_or(Encoding::kUnorm);
  format.bytes_ = next_bit / 8;
  return format;
}

sem::ScalarKind TexelFormat::scalar() const {
  if (encoding_ == Encoding::kUint) return sem::ScalarKind::kU32;
  return encoding_ == Encoding::kSint ? sem::ScalarKind::kI32 : sem::ScalarKind::kF32;
}

Texel TexelFormat::Decode(const std::byte* memory) const {
  Texel words{};
  std::memcpy(words.data(), memory, bytes_);
  Texel texel = {0, 0, 0, scalar() == sem::ScalarKind::kF32 ? FloatBits(1) : 1};
  for (uint32_t i = 0; i < channel_count_; ++i) {
    const Channel channel = channels_[i];
    const uint32_t field = words[channel.first_bit / 32] >> channel.first_bit % 32;
    texel[channel.component] = DecodeChannel(channel, field & LowBits(channel.bits));
  }
  return texel;
}

void TexelFormat::Encode(const Texel& texel, std::byte* memory) const {
  Texel words{};
  for (uint32_t i = 0; i < channel_count_; ++i) {
    const Channel channel = channels_[i];
    const uint32_t field = EncodeChannel(channel, texel[channel.component]) & LowBits(channel.bits);
    words[channel.first_bit / 32] |= field << channel.first_bit % 32;
  }
  std::memcpy(memory, words.data(), bytes_);
}

uint32_t TexelFormat::DecodeChannel(Channel channel, uint32_t field) const {
  const double largest = LowBits(channel.bits);
  switch (encoding_) {
    case Encoding::kUnorm:
      return FloatBits(field / largest);
    case Encoding::kSrgb:
      return FloatBits(channel.component == kAlpha ? field / largest : FromSrgb(field / largest));
    case Encoding::kSnorm:
      return FloatBits(std::max(SignExtended(field, channel.bits) / std::floor(largest / 2), -1.0));
    case Encoding::kSint:
      return std::bit_cast<uint32_t>(SignExtended(field, channel.bits));
    case Encoding::kFloat:
      return channel.bits == 32 ? field : FloatBits(F16FromBits(field));
    case Encoding::kUfloat:
      return FloatBits(F16FromBits(field << (kF16MagnitudeBits - channel.bits)));
    case Encoding::kUint:
      break;
  }
  return field;
}

uint32_t TexelFormat::EncodeChannel(Channel channel, uint32_t value) const {
  const uint32_t largest = LowBits(channel.bits);
  const double number = std::bit_cast<float>(value);
  switch (encoding_) {
    case Encoding::kUnorm:
      return Quantized(number, 0, largest);
    case Encoding::kSrgb:
      return Quantized(channel.component == kAlpha ? number : ToSrgb(number), 0, largest);
    case Encoding::kSnorm:
      return Quantized(number, -1, largest / 2);
    case Encoding::kSint: {
      const auto most = static_cast<int32_t>(largest / 2);
      return std::bit_cast<uint32_t>(std::clamp(std::bit_cast<int32_t>(value), -most - 1, most));
    }
    case Encoding::kFloat:
      return channel.bits == 32 ? value : F16ToBits(RoundToF16(number));
    case Encoding::kUfloat:
      return number < 0 ? 0 : F16ToBits(RoundToF16(number)) >> (kF16MagnitudeBits - channel.bits);
    case Encoding::kUint:
      break;
  }
  return std::min(value, largest);
}

}  // namespace sheen::exec
