#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "sheen/files.h"
#include "src/lsp/host.h"
#include "src/lsp/text.h"

namespace sheen::lsp {

// Texts that stand in for files, by identity.
using Buffers = std::map<std::string, TextPtr>;

// The files as they were at one moment: buffers, and behind them the disk.
class Sources {
 public:
  Sources(const Host& host, Buffers buffers);
  Sources(const Sources&) = delete;
  Sources& operator=(const Sources&) = delete;

  const Host& host() const { return host_; }
  const Buffers& buffers() const { return buffers_; }
  const Files& files() const { return files_; }

  // Null if there is no such file.
  TextPtr Find(std::string_view path) { return Load(path).text; }
  std::optional<Place> PlaceOf(const FileRange& range);
  // Whether each file that was asked for is unchanged, or is still missing.
  bool IsCurrent(const Buffers& buffers) const;

 private:
  struct Entry {
    TextPtr text;
    std::optional<std::string> stamp;  // None for a buffer.
    std::optional<std::string> why_unreadable;
  };

  const Entry& Load(std::string_view path);
  FileContent Read(const std::string& path);

  const Host& host_;
  const Buffers buffers_;
  std::map<std::string, Entry, std::less<>> entries_;
  Files files_;
};

}  // namespace sheen::lsp
