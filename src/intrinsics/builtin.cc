#include "src/intrinsics/builtin.h"

#include <array>

#include "src/base/name_index.h"

namespace sheen::intrinsics {
namespace {

constexpr NameIndex kNames(std::to_array<std::string_view>({
    "",
#define SHEEN_BUILTIN(enumerator, name, ...) name,
#include "src/intrinsics/builtins.def"
#undef SHEEN_BUILTIN
}));

}  // namespace

std::optional<Builtin> FindBuiltin(std::string_view name) {
  return name.empty() ? std::nullopt : kNames.Find<Builtin>(name);
}

std::string_view ToText(Builtin builtin) { return kNames[builtin]; }

std::span<const std::string_view> BuiltinNames() { return std::span(kNames.names()).subspan(1); }

}  // namespace sheen::intrinsics
