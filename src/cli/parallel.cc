#include "src/cli/parallel.h"

#include <sched.h>

#include <algorithm>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace sheen::cli {

size_t AvailableCores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

void RunOnThreads(size_t count, const std::function<void()>& work) {
  std::vector<std::future<void>> others;
  try {
    while (others.size() + 1 < count) others.push_back(std::async(std::launch::async, work));
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do.
  }
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace sheen::cli
