#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sheen::reflect {

// Whether a host language forbids a name, or gives it a meaning of its own.
using IsReserved = bool (*)(std::string_view name);

// Whether `name` is one of `words`, each of which has a space on both sides.
bool IsAmong(std::string_view words, std::string_view name);

// Makes the names of one scope legal and distinct. A name that is legal as it stands is kept,
// unless an earlier one is the same; an escaped name never takes its place.
void EscapeNames(std::span<std::string* const> names, IsReserved is_reserved);

}  // namespace sheen::reflect
