#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include "sheen/diagnostic.h"
#include "src/cli/command.h"
#include "src/cli/json.h"
#include "src/cli/reply.h"

namespace sheen::cli {

// Prints what `sheen check` finds, in the order of the files, whichever threads check them.
class CheckReport {
 public:
  CheckReport(const Arguments& arguments, size_t file_count);

  // Any thread may call one of these, once for each file.
  void AddChecked(size_t index, std::string_view name, const Reply& reply);
  void AddUnreadable(size_t index, std::string_view name, std::string_view message);

  ExitStatus Finish(bool with_summary);

 private:
  using Clock = std::chrono::steady_clock;

  // Holds no diagnostic, which would keep its whole module in memory.
  struct Entry {
    std::string text = {};
    Json json = {};
    size_t errors = 0;
    size_t warnings = 0;
    bool unreadable = false;
  };

  void Add(size_t index, Entry entry);
  void Emit(const Entry& entry);
  void ShowProgress();
  void HideProgress();
  std::string Summary() const;

  const size_t file_count_;
  const bool as_json_;
  const Color color_;
  const bool on_terminal_;

  std::mutex mutex_;
  std::map<size_t, Entry> waiting_;  // For an earlier file.
  size_t emitted_ = 0;
  JsonList files_;
  size_t errors_ = 0;
  size_t warnings_ = 0;
  size_t wrong_files_ = 0;
  size_t unreadable_files_ = 0;
  Clock::time_point next_progress_;
  bool progress_is_shown_ = false;
};

}  // namespace sheen::cli
