#include "src/resolver/predeclared.h"

#include <optional>

#include "src/base/name_index.h"
#include "src/intrinsics/builtin.h"

namespace sheen::resolver {
namespace {

using PredeclaredKind = Predeclared::Kind;

constexpr auto kLaneTypeNames = IndexNames(
    "bool", "i32", "u32", "f32", "f16", "vec2", "vec2i", "vec2u", "vec2f", "vec2h", "vec3", "vec3i",
    "vec3u", "vec3f", "vec3h", "vec4", "vec4i", "vec4u", "vec4f", "vec4h", "mat2x2", "mat2x2f",
    "mat2x2h", "mat2x3", "mat2x3f", "mat2x3h", "mat2x4", "mat2x4f", "mat2x4h", "mat3x2", "mat3x2f",
    "mat3x2h", "mat3x3", "mat3x3f", "mat3x3h", "mat3x4", "mat3x4f", "mat3x4h", "mat4x2", "mat4x2f",
    "mat4x2h", "mat4x3", "mat4x3f", "mat4x3h", "mat4x4", "mat4x4f", "mat4x4h");

constexpr auto kGeneratorNames = IndexNames("array", "atomic", "buffer", "ptr");
constexpr PredeclaredKind kGeneratorKinds[] = {PredeclaredKind::kArray, PredeclaredKind::kAtomic,
                                               PredeclaredKind::kBuffer, PredeclaredKind::kPointer};

constexpr auto kSamplerNames = IndexNames("sampler", "sampler_comparison");

// `name` is one of kLaneTypeNames, whose spelling says everything about it.
Predeclared DecodeLaneType(std::string_view name) {
  using enum sem::ScalarKind;
  const auto type = [](sem::ScalarKind scalar, uint8_t columns = 1, uint8_t rows = 1) {
    return Predeclared{PredeclaredKind::kLaneType, static_cast<uint8_t>(scalar), columns, rows};
  };
  const auto scalar_of = [](char letter) {
    if (letter == 'i') return kI32;
    if (letter == 'u') return kU32;
    return letter == 'h' ? kF16 : kF32;
  };
  if (name == "bool") return type(kBool);
  if (name == "f16") return type(kF16);
  if (name.ends_with("32")) return type(scalar_of(name[0]));

  const auto digit = [&](size_t at) { return static_cast<uint8_t>(name[at] - '0'); };
  Predeclared result = name.starts_with("vec") ? type(scalar_of(name.back()), 1, digit(3))
                                               : type(scalar_of(name.back()), digit(3), digit(5));
  if (name.back() <= '9') result.kind = PredeclaredKind::kLaneGenerator;
  return result;
}

}  // namespace

Predeclared FindPredeclared(std::string_view name) {
  using enum Predeclared::Kind;
  if (kLaneTypeNames.Find(name)) return DecodeLaneType(name);
  if (const std::optional<intrinsics::Builtin> builtin = intrinsics::FindBuiltin(name)) {
    return {kBuiltin, static_cast<uint8_t>(*builtin)};
  }
  if (const auto position = kGeneratorNames.Find<uint8_t>(name)) {
    return {kGeneratorKinds[*position]};
  }
  if (const auto space = sem::kAddressSpaceNames.Find<uint8_t>(name)) {
    const bool can_be_written = *space != static_cast<uint8_t>(sem::AddressSpace::kHandle);
    return {can_be_written ? kAddressSpace : kNone, *space};
  }
  if (const auto access = sem::kAccessNames.Find<uint8_t>(name)) return {kAccess, *access};
  if (const auto texture = sem::kTextureNames.Find<uint8_t>(name)) return {kTexture, *texture};
  if (const auto sampler = kSamplerNames.Find<uint8_t>(name)) return {kSampler, *sampler};
  if (const auto format = sem::kTexelFormatNames.Find<uint8_t>(name)) {
    return {kTexelFormat, *format};
  }
  return {};
}

std::vector<std::string_view> AllPredeclaredNames() {
  std::vector<std::string_view> names;
  const auto add = [&](const auto&... lists) {
    (names.insert(names.end(), lists.begin(), lists.end()), ...);
  };
  add(kLaneTypeNames.names(), intrinsics::BuiltinNames(), kGeneratorNames.names(),
      sem::kAccessNames.names(), sem::kTextureNames.names(), kSamplerNames.names(),
      sem::kTexelFormatNames.names(), sem::kAddressSpaceNames.names());
  std::erase(names, ToText(sem::AddressSpace::kHandle));
  return names;
}

}  // namespace sheen::resolver
