#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "sheen/files.h"
#include "src/link/file.h"

namespace sheen::link {

// Asks the host for each path once. Safe to share between threads.
class FileCache {
 public:
  // If neither member is set, the file is missing.
  struct Answer {
    FilePtr file;
    std::optional<std::string> why_unreadable;
  };

  FileCache(FileReader reader, std::string_view working_directory);

  const Answer& Load(std::string_view path);
  void Add(std::string_view path, std::string_view text);

  // One spelling for all the paths to a place: absolute, if the working directory is known.
  std::string FullPath(std::string_view path) const;
  // The folder above `folder`, if there is one that can be named.
  std::optional<std::string> Above(std::string_view folder) const;

 private:
  struct Entry {
    std::once_flag once;
    Answer answer;
  };

  Entry& EntryFor(std::string_view path);
  std::string ShortPath(std::string_view path) const;
  Answer Keep(std::string_view path, std::string_view text, std::string real_path) const;

  const FileReader reader_;
  const std::string working_directory_;
  std::mutex mutex_;
  // By full path, and by each spelling that was asked for.
  std::unordered_map<std::string, std::shared_ptr<Entry>> entries_;
};

}  // namespace sheen::link
