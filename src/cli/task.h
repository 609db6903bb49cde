#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "src/cli/command.h"
#include "src/cli/config.h"
#include "src/cli/job.h"
#include "src/cli/plan.h"
#include "src/cli/report.h"

namespace sheen::cli {

inline constexpr Option kTimingsOption{"--timings", "", "Print the time spent in each phase",
                                       Arity::kFlag};

// What a command does with each variant of each of its files.
struct Task {
  Purpose purpose = Purpose::kWrite;
  std::string_view verb;  // Starts the summary, as in "Checked".
  ReportFormat format = ReportFormat::kText;
  bool always_sums_up = false;
  // If -o is a folder: the path within it of each shader's result.
  std::map<std::string, std::string> output_names = {};
  // May throw Failure, and is called on many threads.
  std::function<void(Job& job)> step;
};

// Does the task on all cores, and prints and writes what comes of it in order.
ExitStatus RunTask(const Task& task, const Arguments& arguments,
                   const std::vector<std::string>& paths, Configs& configs);
// The same for the one file of kFileOption.
ExitStatus RunTask(const Task& task, const Arguments& arguments);

}  // namespace sheen::cli
