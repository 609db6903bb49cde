#include "src/cli/progress.h"

#include <utility>

#include "src/batch/text.h"
#include "src/cli/console.h"

namespace sheen::cli {
namespace {

constexpr std::chrono::milliseconds kProgressDelay(500);
constexpr std::chrono::milliseconds kProgressInterval(100);
constexpr const char* kClearLine = "\r\x1b[K";

}  // namespace

Progress::Progress(size_t total, std::string_view noun)
    : total_(batch::Count(total, noun)),
      is_on_terminal_(total > 1 && StderrIsTerminal()),
      next_update_(Clock::now() + kProgressDelay) {}

void Progress::AdvanceTo(size_t done) {
  done_ = done;
  if (!is_on_terminal_ || Clock::now() < next_update_) return;
  next_update_ = Clock::now() + kProgressInterval;
  is_shown_ = true;
  PrintToStderr(kClearLine + std::to_string(done_) + " of " + total_);
}

void Progress::Hide() {
  if (std::exchange(is_shown_, false)) PrintToStderr(kClearLine);
}

}  // namespace sheen::cli
