#pragma once

#include <string>
#include <string_view>

namespace sheen::cli {

// Gives the file at `path` this text all at once, and keeps its permissions and the links to it.
// Throws Failure, and leaves the file as it was, if it cannot. A device or a pipe is written to.
void ReplaceFile(const std::string& path, std::string_view text);

}  // namespace sheen::cli
