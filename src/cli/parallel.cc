#include "src/cli/parallel.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace sheen::cli {
namespace {

// Linux often starts a thread on its creator's processor, where one of the two waits milliseconds
// to be moved. So a thread starts elsewhere, and may then run anywhere that the process may.
class Placement {
 public:
#ifdef __GLIBC__
  Placement() : is_known_(sched_getaffinity(0, sizeof allowed_, &allowed_) == 0) {}

  size_t cores() const { return is_known_ ? CPU_COUNT(&allowed_) : 0; }

  void StartElsewhere(pthread_attr_t& attributes) const {
    const int here = sched_getcpu();
    if (cores() < 2 || here < 0) return;
    cpu_set_t others = allowed_;
    CPU_CLR(here, &others);
    pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
  }

  void Release() const {
    if (is_known_) sched_setaffinity(0, sizeof allowed_, &allowed_);
  }

 private:
  cpu_set_t allowed_{};
  bool is_known_;
#else
  size_t cores() const { return 0; }
  void StartElsewhere(pthread_attr_t& /*attributes*/) const {}
  void Release() const {}
#endif
};

// A thread that calls `work`, if one can be started. It is waited for when this object ends.
class Worker {
 public:
  Worker(const std::function<void()>& work, const Placement& placement)
      : task_([&] {
          placement.Release();
          work();
        }),
        outcome_(task_.get_future()) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    placement.StartElsewhere(attributes);
    is_started_ = pthread_create(&thread_, &attributes, Run, &task_) == 0 ||
                  pthread_create(&thread_, nullptr, Run, &task_) == 0;
    pthread_attr_destroy(&attributes);
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    if (is_started_) pthread_join(thread_, nullptr);
  }

  // Throws what `work` threw.
  void Wait() {
    if (is_started_) outcome_.get();
  }

 private:
  static void* Run(void* task) {
    (*static_cast<std::packaged_task<void()>*>(task))();
    return nullptr;
  }

  std::packaged_task<void()> task_;
  std::future<void> outcome_;
  pthread_t thread_{};
  bool is_started_ = false;
};

}  // namespace

size_t AvailableCores() {
  const size_t allowed = Placement().cores();
  return allowed > 0 ? allowed : std::max(std::thread::hardware_concurrency(), 1U);
}

void RunOnThreads(size_t count, const std::function<void()>& work) {
  const Placement placement{};
  std::deque<Worker> others;
  while (others.size() + 1 < count) others.emplace_back(work, placement);
  work();
  for (Worker& other : others) other.Wait();
}

}  // namespace sheen::cli
