#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

namespace sheen::cli {

// A line on a terminal that counts finished work, once a run has taken half a second.
class Progress {
 public:
  Progress(size_t total, std::string_view noun);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Hide(); }

  void Advance() { AdvanceTo(done_ + 1); }
  void AdvanceTo(size_t done);
  // Call this before printing anything else.
  void Hide();

 private:
  using Clock = std::chrono::steady_clock;

  std::string total_;
  bool is_on_terminal_;
  Clock::time_point next_update_;
  size_t done_ = 0;
  bool is_shown_ = false;
};

}  // namespace sheen::cli
