#pragma once

#include <optional>
#include <string>
#include <string_view>

// Paths as text. Nothing here looks at a disk, so ".." undoes the part before it.
namespace sheen::link {

// `path` as seen from `folder`, without "." parts or a final '/'. The current folder is "".
std::string JoinPath(std::string_view folder, std::string_view path);
// The folder that holds the file at `path`.
std::string_view FolderOf(std::string_view path);
// The way from `folder` to `path`, if it can be told from the two. Both come from JoinPath.
std::optional<std::string> RelativePath(std::string_view folder, std::string_view path);

// Whether the last parts of `path` are those of `ending`.
bool EndsInPath(std::string_view path, std::string_view ending);

inline bool IsAbsolute(std::string_view path) { return path.starts_with('/'); }
inline bool LeadsUp(std::string_view path) { return path == ".." || path.starts_with("../"); }

}  // namespace sheen::link
