#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/files.h"
#include "sheen/module.h"

// Reading and finding files.
namespace sheen::cli {

// The path that means standard input, or standard output.
inline constexpr std::string_view kStandardStream = "-";

// What diagnostics call the file at `path`.
inline std::string DisplayName(const std::string& path) {
  return path == kStandardStream ? "<stdin>" : path;
}

// Throws Failure if the file cannot be read. Stops just past `most` bytes, so
// that an endless file is refused too.
std::string ReadFile(const std::string& path, size_t most = kMaxSourceBytes);

// The library's way to the disk. It refuses a pipe or a device, which might never end.
FileContent ReadProjectFile(const std::string& path);

// Calls `visit` with each line of standard input as soon as it arrives, without its line break and
// cut to `longest` bytes. Throws Failure if the input cannot be read.
void ForEachInputLine(size_t longest, void (*visit)(std::string_view line));

bool IsFolder(const std::string& path);

// Every .wgsl and .wesl file under `folder`, in the order of their paths. Links to folders are not
// followed. A folder that cannot be listed is given itself, so that reading it reports the cause.
std::vector<std::string> FindShaders(const std::string& folder);

// Absolute. Throws Failure if it is gone.
const std::string& WorkingDirectory();

}  // namespace sheen::cli
