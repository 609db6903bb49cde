#include "src/link/paths.h"

#include <algorithm>
#include <filesystem>

namespace sheen::link {
namespace {

std::string PlainForm(const std::filesystem::path& path) {
  std::string text = path.generic_string();
  if (text.size() > 1 && text.ends_with('/')) text.pop_back();
  return text == "." ? "" : text;
}

// Whether it surely has no "." or ".." parts and no empty ones.
bool IsPlain(std::string_view path) {
  return !path.starts_with('.') && !path.ends_with('/') && path.find("/.") == path.npos &&
         path.find("//") == path.npos;
}

}  // namespace

std::string JoinPath(std::string_view folder, std::string_view path) {
  // A link joins many paths, and most need no work.
  if (IsPlain(folder) && IsPlain(path)) {
    if (folder.empty() || IsAbsolute(path)) return std::string(path);
    return std::string(folder).append(path.empty() ? "" : "/").append(path);
  }
  return PlainForm((std::filesystem::path(folder) / path).lexically_normal());
}

std::string_view FolderOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : std::max<size_t>(slash, 1));
}

bool EndsInPath(std::string_view path, std::string_view ending) {
  return path == ending || (path.ends_with(ending) && path[path.size() - ending.size() - 1] == '/');
}

std::optional<std::string> RelativePath(std::string_view folder, std::string_view path) {
  const std::filesystem::path way = std::filesystem::path(path).lexically_relative(folder);
  if (way.empty()) return std::nullopt;
  return PlainForm(way);
}

}  // namespace sheen::link
