#include "src/lsp/uri.h"

#include <cctype>
#include <charconv>
#include <cstdint>
#include <filesystem>

#include "src/batch/text.h"

namespace sheen::lsp {

std::optional<std::string> PathOfUri(std::string_view uri) {
  std::string_view rest;
  for (const std::string_view start : {"file:/", "file:///", "file://localhost/"}) {
    if (batch::AsciiLower(uri.substr(0, start.size())) == start)
      rest = uri.substr(start.size() - 1);
  }
  if (rest.empty() || rest.starts_with("//")) return std::nullopt;
  std::string path;
  for (size_t at = 0; at < rest.size(); ++at) {
    uint8_t byte = 0;
    const bool is_escape =
        rest[at] == '%' && at + 2 < rest.size() &&
        std::from_chars(&rest[at + 1], &rest[at + 2] + 1, byte, 16).ptr == &rest[at + 2] + 1;
    path += is_escape ? static_cast<char>(byte) : rest[at];
    if (is_escape) at += 2;
  }
  if (path.find('\0') != std::string::npos) return std::nullopt;
  return std::filesystem::path(path).lexically_normal();
}

std::string UriOfPath(std::string_view path) {
  std::string uri = "file://";
  for (const char byte : path) {
    if (std::isalnum(static_cast<uint8_t>(byte)) != 0 ||
        std::string_view("/-._~").find(byte) != std::string_view::npos) {
      uri += byte;
    } else {
      uri += batch::Printf("%%%02X", static_cast<uint8_t>(byte));
    }
  }
  return uri;
}

}  // namespace sheen::lsp
