#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sheen::cli {

// The path that means standard input.
inline constexpr std::string_view kStandardInput = "-";

// What diagnostics call the file at `path`.
inline std::string_view DisplayName(std::string_view path) {
  return path == kStandardInput ? "<stdin>" : path;
}

// Throws Failure if the file cannot be read. Stops just past the longest source that compiles, so
// that an endless file is refused too.
std::string ReadFile(const std::string& path);

// Calls `visit` with each line of standard input as soon as it arrives, without its line break and
// cut to `longest` bytes. Throws Failure if the input cannot be read.
void ForEachInputLine(size_t longest, void (*visit)(std::string_view line));

// Adds `path` to `files`, or if it is a folder, every .wgsl file under it in the order of their
// paths. Links to folders are not followed. A folder that cannot be listed is added itself, so
// that reading it reports the cause. Returns whether `path` is a folder.
bool FindShaders(const std::string& path, std::vector<std::string>& files);

// Leaves the cause in errno if it returns false.
bool WriteAll(int descriptor, std::string_view text);

}  // namespace sheen::cli
