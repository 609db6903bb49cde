#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "sheen/export.h"

// How a host gives Sheen the files of a project. The library never reads a disk itself.
namespace sheen {

namespace api {
struct Bridge;
}
namespace link {
class FileCache;
}

// A host's answer when Sheen asks for a file.
struct FileContent {
  enum class Status : uint8_t {
    kMissing,  // Nothing is there. Sheen may look elsewhere.
    kFound,
    kUnreadable,  // Something is there, such as a pipe or a file without permission. An error.
  };

  Status status = Status::kMissing;
  // The file's bytes, or why it is unreadable, as in "it is not a regular file".
  std::string text = {};
  // Optional: the absolute path with symbolic links resolved, by which two paths are one file.
  std::string real_path = {};
};

// `path` has '/' between its parts, and no "." parts; ".." can only lead. It may be called from
// several threads at once, if they share the Files, and must not throw.
using FileReader = std::function<FileContent(const std::string& path)>;

// The files of a project. Each is read and parsed at most once, however many variants and threads
// use it, so make a new Files to see a change. Copies share what has been read.
class SHEEN_API Files {
 public:
  // Without a reader, there are only the files given to Add. `working_directory` is the absolute
  // path that relative paths start from. Without it, no search goes above their first part.
  explicit Files(FileReader reader = {}, std::string_view working_directory = {});

  // Gives a file's text in place of the reader. Does nothing if the path was already asked for.
  void Add(std::string_view path, std::string_view text);

 private:
  friend struct api::Bridge;

  std::shared_ptr<link::FileCache> cache_;
};

}  // namespace sheen
