#include "src/cli/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include "sheen/module.h"
#include "src/cli/failure.h"

namespace sheen::cli {
namespace {

constexpr size_t kReadBytes = 1 << 16;

class InputFile {
 public:
  explicit InputFile(const std::string& path)
      : path_(path),
        descriptor_(path == kStandardInput ? STDIN_FILENO : open(path.c_str(), O_RDONLY)) {
    if (descriptor_ < 0) Fail();
  }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() {
    if (path_ != kStandardInput) close(descriptor_);
  }

  // Zero at the end of the file.
  size_t Read(char* bytes, size_t room) const {
    while (true) {
      if (const ssize_t count = read(descriptor_, bytes, room); count >= 0) return count;
      if (errno != EINTR) Fail();
    }
  }

 private:
  [[noreturn]] void Fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw Failure("cannot read '" + std::string(DisplayName(path_)) + "': " + cause);
  }

  const std::string& path_;
  int descriptor_;
};

// Most file systems give the kind with the name. Links to anything but a file are of no kind.
unsigned char KindOf(DIR* folder, const dirent& entry) {
  if (entry.d_type != DT_UNKNOWN && entry.d_type != DT_LNK) return entry.d_type;
  struct stat status{};
  const auto look = [&](int flags) { return fstatat(dirfd(folder), entry.d_name, &status, flags); };
  if (look(AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(status.st_mode)) return DT_DIR;
  // A broken link counts as a file, so that it is reported.
  return look(0) != 0 || S_ISREG(status.st_mode) ? DT_REG : DT_UNKNOWN;
}

// Returns false if `path` cannot be listed.
bool ListFolder(const std::string& path, std::vector<std::string>& files,
                std::vector<std::string>& folders) {
  const auto close_folder = [](DIR* open_folder) { closedir(open_folder); };
  const std::unique_ptr<DIR, decltype(close_folder)> folder(opendir(path.c_str()), close_folder);
  if (folder == nullptr) return false;
  const std::string prefix = path.ends_with('/') ? path : path + '/';
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this folder.
  while (const dirent* entry = readdir(folder.get())) {
    const std::string_view name = entry->d_name;
    const unsigned char kind = KindOf(folder.get(), *entry);
    if (kind == DT_DIR && name != "." && name != "..") folders.push_back(prefix + entry->d_name);
    if (kind == DT_REG && name.ends_with(".wgsl")) files.push_back(prefix + entry->d_name);
  }
  return true;
}

}  // namespace

std::string ReadFile(const std::string& path) {
  const InputFile file(path);
  std::array<char, kReadBytes> buffer;
  std::string text;
  while (text.size() <= kMaxSourceBytes) {
    const size_t count = file.Read(buffer.data(), buffer.size());
    if (count == 0) break;
    text.append(buffer.data(), count);
  }
  return text;
}

void ForEachInputLine(size_t longest, void (*visit)(std::string_view line)) {
  const std::string path(kStandardInput);
  const InputFile input(path);
  std::array<char, kReadBytes> buffer;
  std::string line;
  while (const size_t count = input.Read(buffer.data(), buffer.size())) {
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

bool FindShaders(const std::string& path, std::vector<std::string>& files) {
  const auto first = static_cast<ptrdiff_t>(files.size());
  std::vector<std::string> folders;
  if (path == kStandardInput || !ListFolder(path, files, folders)) {
    files.push_back(path);
    return false;
  }
  while (!folders.empty()) {
    const std::string folder = std::move(folders.back());
    folders.pop_back();
    if (!ListFolder(folder, files, folders)) files.push_back(folder);
  }
  std::sort(files.begin() + first, files.end());
  return true;
}

bool WriteAll(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(count);
  }
  return true;
}

}  // namespace sheen::cli
