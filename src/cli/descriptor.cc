#include "src/cli/descriptor.h"

#include <poll.h>

#include <cerrno>

namespace sheen::cli {
namespace {

// After a read or a write has failed: waits until it is worth trying again, if it ever will be.
bool AwaitRetry(int descriptor, short event) {
  pollfd wanted{.fd = descriptor, .events = event, .revents = 0};
  return (errno == EAGAIN && poll(&wanted, 1, -1) >= 0) || errno == EINTR;
}

}  // namespace

ssize_t ReadSome(int descriptor, std::span<char> bytes) {
  while (true) {
    const ssize_t count = read(descriptor, bytes.data(), bytes.size());
    if (count >= 0 || !AwaitRetry(descriptor, POLLIN)) return count;
  }
}

bool WriteAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && !AwaitRetry(descriptor, POLLOUT)) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace sheen::cli
