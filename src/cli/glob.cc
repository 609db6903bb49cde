#include "src/cli/glob.h"

#include <fnmatch.h>

#include <algorithm>
#include <string>
#include <vector>

namespace sheen::cli {

bool GlobMatches(const std::filesystem::path& pattern, const std::filesystem::path& path) {
  const std::vector<std::string> names(path.begin(), path.end());
  // For each count, whether the pattern so far matches that many of the path's names.
  std::vector<bool> matches(names.size() + 1);
  matches[0] = true;
  for (const std::filesystem::path& part : pattern) {
    if (part.empty() || part == ".") continue;
    std::vector<bool> next(matches.size());
    next[0] = part == "**" && matches[0];
    for (size_t i = 0; i < names.size(); ++i) {
      next[i + 1] = part == "**" ? next[i] || matches[i + 1]
                                 : matches[i] && fnmatch(part.c_str(), names[i].c_str(), 0) == 0;
    }
    matches = std::move(next);
  }
  return std::ranges::count(matches, true) > 0;
}

std::filesystem::path GlobBase(const std::filesystem::path& pattern) {
  std::filesystem::path base;
  for (const std::filesystem::path& part : pattern) {
    if (part.native().find_first_of("*?[\\") != std::string::npos) break;
    base /= part;
  }
  return base;
}

}  // namespace sheen::cli
