#pragma once

#include <string>
#include <string_view>

namespace sheen::cli {

// Gives the file at `path` these bytes all at once, and keeps its owner, its permissions and the
// symbolic links to it. Throws Failure, and leaves the file as it was, if it cannot. A device, a
// pipe or an open descriptor such as /dev/stdout is written to. One thread may call it at a time.
void WriteFile(const std::string& path, std::string_view bytes);

}  // namespace sheen::cli
