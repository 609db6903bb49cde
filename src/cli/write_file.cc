#include "src/cli/write_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>

#include "src/cli/descriptor.h"
#include "src/cli/failure.h"
#include "src/cli/number.h"

namespace sheen::cli {
namespace {

namespace fs = std::filesystem;

// Takes the cause from errno.
void Require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

// Puts off the signals that would end the process, whichever thread gets them, until this ends.
class SignalDelay {
 public:
  SignalDelay() {
    for (auto& [number, handler] : handlers_) {
      handler = std::signal(number, [](int received) { pending = received; });
    }
  }
  SignalDelay(const SignalDelay&) = delete;
  SignalDelay& operator=(const SignalDelay&) = delete;
  ~SignalDelay() {
    for (const auto& [number, handler] : handlers_) std::signal(number, handler);
    if (const int number = pending.exchange(0)) std::raise(number);
  }

 private:
  static inline std::atomic<int> pending = 0;
  std::pair<int, void (*)(int)> handlers_[5] = {
      {SIGHUP, {}}, {SIGINT, {}}, {SIGQUIT, {}}, {SIGTERM, {}}, {SIGXFSZ, {}}};
};

// Whether `path` is an entry of a process's table of descriptors, as /dev/fd/1 is.
bool NamesDescriptor(const fs::path& path) {
  std::error_code missing;
  const fs::path folder = fs::canonical(path.parent_path(), missing);
  return folder == "/dev/fd" ||
         (folder.native().starts_with("/proc/") && folder.filename() == "fd");
}

// Where a chain of symbolic links ends, whether or not a file is there, or reaches a descriptor.
fs::path FollowLinks(fs::path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; links < kMostLinks && !NamesDescriptor(path); ++links) {
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

// Opening one of our own descriptors again would lose its position in the file.
void WriteToStream(const fs::path& path, std::string_view bytes) {
  std::error_code missing;
  const std::optional<int> own = fs::equivalent(path.parent_path(), "/dev/fd", missing)
                                     ? ParseNumber<int>(path.filename().native())
                                     : std::nullopt;
  const Descriptor stream(own ? dup(*own) : open(path.c_str(), O_WRONLY | O_APPEND));
  Require(stream.is_open() && WriteAll(stream.number(), bytes));
}

mode_t PermissionsOfNewFile() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// Returns false, having changed nothing, if a new file cannot be given the owner of the `old` one.
bool ReplaceByRenaming(const fs::path& path, const struct stat* old, std::string_view bytes) {
  std::string temporary = path.parent_path() / ".sheen-XXXXXX";
  const Descriptor file(mkstemp(temporary.data()));
  Require(file.is_open());
  if (old != nullptr && fchown(file.number(), old->st_uid, old->st_gid) != 0) {
    unlink(temporary.c_str());
    return false;
  }
  // Some file systems have no permissions, and the bytes matter more.
  fchmod(file.number(), old != nullptr ? old->st_mode & 0777 : PermissionsOfNewFile());
  if (WriteAll(file.number(), bytes) && fsync(file.number()) == 0 &&
      std::rename(temporary.c_str(), path.c_str()) == 0) {
    return true;
  }
  const int cause = errno;
  unlink(temporary.c_str());
  throw std::system_error(cause, std::generic_category());
}

// The file grows first, so that a full disk is found before any of its bytes have changed.
void Overwrite(const fs::path& path, size_t old_size, std::string_view bytes) {
  const Descriptor file(open(path.c_str(), O_WRONLY));
  const auto write_from = [&](size_t offset, size_t count) {
    return lseek(file.number(), static_cast<off_t>(offset), SEEK_SET) >= 0 &&
           WriteAll(file.number(), bytes.substr(offset, count));
  };
  Require(file.is_open());
  if (bytes.size() > old_size && !write_from(old_size, bytes.size())) {
    const int cause = errno;
    fs::resize_file(path, old_size);
    throw std::system_error(cause, std::generic_category());
  }
  Require(write_from(0, old_size));
  fs::resize_file(path, bytes.size());
  Require(fsync(file.number()) == 0);
}

}  // namespace

void WriteFile(const std::string& path, std::string_view bytes) try {
  const fs::path target = FollowLinks(path);
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  Require(exists || errno == ENOENT);
  if (NamesDescriptor(target) || (exists && !S_ISREG(old.st_mode))) {
    return WriteToStream(target, bytes);
  }
  Require(!exists || access(path.c_str(), W_OK) == 0);
  const SignalDelay delay;
  if (!ReplaceByRenaming(target, exists ? &old : nullptr, bytes)) {
    Overwrite(target, old.st_size, bytes);
  }
} catch (const std::system_error& error) {
  throw Failure("cannot write '" + path + "': " + error.code().message());
}

}  // namespace sheen::cli
