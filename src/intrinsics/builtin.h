#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace sheen::intrinsics {

// The builtin functions, other than constructors.
enum class Builtin : uint8_t {
  kNone,
#define SHEEN_BUILTIN(enumerator, ...) k##enumerator,
#include "src/intrinsics/builtins.def"
#undef SHEEN_BUILTIN
};

std::optional<Builtin> FindBuiltin(std::string_view name);
std::string_view ToText(Builtin builtin);
// In the order of the enumerators, from the one after kNone.
std::span<const std::string_view> BuiltinNames();

}  // namespace sheen::intrinsics
