#pragma once

#include <string>

namespace sheen {

// A source map is JSON in version 3 of the format, with names and the text of each source.
struct SourceMapOptions {
  // The path of the generated WGSL, for the map's `file`. May be empty.
  std::string output_path = {};
  // Where the map will be saved. The paths in it are relative to that folder.
  std::string map_path = {};
  // The absolute path that relative paths start from. Needed only to relate an absolute path, or
  // one that starts with "..", to another.
  std::string working_directory = {};
};

}  // namespace sheen
