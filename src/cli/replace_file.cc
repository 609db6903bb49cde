#include "src/cli/replace_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "src/cli/failure.h"
#include "src/cli/files.h"

namespace sheen::cli {
namespace {

[[noreturn]] void FailToWrite(const std::string& path, int cause) {
  throw Failure("cannot write '" + path + "': " + std::generic_category().message(cause));
}

// Where a chain of symbolic links ends, whether or not a file is there.
std::filesystem::path FollowLinks(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; links < kMostLinks; ++links) {
    std::error_code not_a_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

mode_t PermissionsOfNewFile() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// Closes `descriptor`. Returns the cause of a failure, or zero.
int WriteAndClose(int descriptor, std::string_view text, bool syncs) {
  const int cause = WriteAll(descriptor, text) && (!syncs || fsync(descriptor) == 0) ? 0 : errno;
  return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

}  // namespace

void ReplaceFile(const std::string& path, std::string_view text) {
  struct stat status{};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (exists ? access(path.c_str(), W_OK) != 0 : errno != ENOENT) FailToWrite(path, errno);
  if (exists && !S_ISREG(status.st_mode)) {
    const int device = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (const int cause = device < 0 ? errno : WriteAndClose(device, text, false)) {
      FailToWrite(path, cause);
    }
    return;
  }

  const std::filesystem::path target = FollowLinks(path);
  std::string temporary = target.parent_path() / ".sheen-XXXXXX";
  const int file = mkstemp(temporary.data());
  if (file < 0) FailToWrite(path, errno);
  // Some file systems have no permissions, and the text matters more.
  fchmod(file, exists ? status.st_mode & 0777 : PermissionsOfNewFile());
  int cause = WriteAndClose(file, text, true);
  if (cause == 0 && std::rename(temporary.c_str(), target.c_str()) != 0) cause = errno;
  if (cause == 0) return;
  unlink(temporary.c_str());
  FailToWrite(path, cause);
}

}  // namespace sheen::cli
