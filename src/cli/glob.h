#pragma once

#include <filesystem>

// Patterns of paths. `*`, `?` and `[...]` match within a name, and `**` is any number of folders.
namespace sheen::cli {

// Whether `pattern` matches `path` or a folder above it. Both are lexically normal.
bool GlobMatches(const std::filesystem::path& pattern, const std::filesystem::path& path);

// The parts of `pattern` before its first wildcard.
std::filesystem::path GlobBase(const std::filesystem::path& pattern);

}  // namespace sheen::cli
