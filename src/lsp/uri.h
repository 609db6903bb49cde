#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sheen::lsp {

// Absolute and normal. Nothing unless the URI names a file on this machine.
std::optional<std::string> PathOfUri(std::string_view uri);
std::string UriOfPath(std::string_view path);

}  // namespace sheen::lsp
