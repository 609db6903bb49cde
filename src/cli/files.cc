#include "src/cli/files.h"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "sheen/module.h"
#include "src/cli/descriptor.h"
#include "src/cli/failure.h"

namespace sheen::cli {
namespace {

namespace fs = std::filesystem;

using ReadBuffer = std::array<char, 1 << 16>;

[[noreturn]] void FailToRead(const std::string& name) {
  const std::string cause = std::generic_category().message(errno);
  throw Failure("cannot read '" + name + "': " + cause);
}

// Leaves the cause in errno if it returns false.
bool ReadSource(int descriptor, std::string& text, size_t most = kMaxSourceBytes) {
  ReadBuffer buffer;
  while (text.size() <= most) {
    const ssize_t count = ReadSome(descriptor, buffer);
    if (count <= 0) return count == 0;
    text.append(buffer.data(), count);
  }
  return true;
}

bool ReadSource(const std::string& path, std::string& text, size_t most = kMaxSourceBytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY));
  return file.is_open() && ReadSource(file.number(), text, most);
}

void AddShadersUnder(const fs::path& folder, std::vector<std::string>& files) {
  std::error_code unlisted;
  for (fs::directory_iterator entry(folder, unlisted), end; entry != end;
       entry.increment(unlisted)) {
    const std::string& path = entry->path().native();
    std::error_code broken_link;  // Counts as a file, so that it is reported.
    if (!entry->is_symlink(broken_link) && entry->is_directory(broken_link)) {
      AddShadersUnder(entry->path(), files);
    } else if (path.ends_with(".wgsl") || path.ends_with(".wesl")) {
      if (entry->is_regular_file(broken_link) || broken_link) files.push_back(path);
    }
  }
  if (unlisted) files.push_back(folder);
}

}  // namespace

std::string ReadFile(const std::string& path, size_t most) {
  std::string text;
  const bool is_read =
      path == kStandardStream ? ReadSource(STDIN_FILENO, text, most) : ReadSource(path, text, most);
  if (!is_read) FailToRead(DisplayName(path));
  return text;
}

FileContent ReadProjectFile(const std::string& path) {
  using enum FileContent::Status;
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found || fs::is_directory(status)) return {kMissing};
  if (error) return {kUnreadable, error.message()};
  if (!fs::is_regular_file(status)) return {kUnreadable, "it is not a regular file"};
  FileContent content{.status = kFound, .real_path = fs::canonical(path, error)};
  if (!ReadSource(path, content.text)) return {kUnreadable, std::generic_category().message(errno)};
  return content;
}

void ForEachInputLine(size_t longest, void (*visit)(std::string_view line)) {
  ReadBuffer buffer;
  std::string line;
  while (const ssize_t count = ReadSome(STDIN_FILENO, buffer)) {
    if (count < 0) FailToRead("<stdin>");
    for (std::string_view rest(buffer.data(), count);;) {
      const size_t end = rest.find('\n');
      line += rest.substr(0, std::min(end, longest - line.size()));
      if (end == std::string_view::npos) break;
      visit(line);
      line.clear();
      rest.remove_prefix(end + 1);
    }
  }
  if (!line.empty()) visit(line);
}

bool IsFolder(const std::string& path) {
  std::error_code missing;
  return path != kStandardStream && fs::is_directory(path, missing);
}

std::vector<std::string> FindShaders(const std::string& folder) {
  std::vector<std::string> files;
  AddShadersUnder(folder, files);
  std::ranges::sort(files);
  return files;
}

const std::string& WorkingDirectory() {
  static const std::string directory = [] {
    std::error_code error;
    std::string path = fs::current_path(error);
    if (error) throw Failure("cannot find the working directory: " + error.message());
    return path;
  }();
  return directory;
}

}  // namespace sheen::cli
