#include <algorithm>
#include <atomic>
#include <charconv>
#include <chrono>
#include <mutex>
#include <string>
#include <vector>

#include "src/cli/check_report.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/parallel.h"
#include "src/cli/request.h"
#include "src/cli/shader_options.h"
#include "src/cli/text.h"

namespace sheen::cli {
namespace {

constexpr Option kPathsOption{"PATH", "", "A file, a folder of .wgsl files, or - (repeatable)",
                              Arity::kOneOrMore};
constexpr Option kJobsOption{"-j,--jobs", "N", "Check N files at a time (default: one a core)"};
constexpr Option kTimingsOption{"--timings", "", "Print the time spent in each phase",
                                Arity::kFlag};
constexpr const Option* kCheckOptions[] = {
    &kPathsOption,  &kEntryOption, &kOverrideOption, &kDefineOption,  &kDisableFeatureOption,
    &kFormatOption, &kColorOption, &kJobsOption,     &kTimingsOption,
};

struct CheckTimings : Timings {
  double read = 0;
};

// Checks a list of files, on every thread that calls Work.
class Checker {
 public:
  Checker(const Arguments& arguments, std::span<const std::string> files, CheckReport& report)
      : options_(ReadShaderOptions(arguments)),
        is_timed_(arguments.Has(kTimingsOption)),
        files_(files),
        report_(report) {}

  void Work() {
    CheckTimings timings;
    ShaderOptions options = options_;
    if (is_timed_) options.compile.timings = &timings;

    for (size_t index = next_++; index < files_.size(); index = next_++) {
      options.compile.name = DisplayName(files_[index]);
      try {
        Reply reply;
        LoadModule(Read(files_[index], timings), options, reply);
        report_.AddChecked(index, options.compile.name, reply);
      } catch (const Failure& failure) {
        report_.AddUnreadable(index, options.compile.name, failure.what());
      }
    }
    const std::lock_guard lock(mutex_);
    timings_by_thread_.push_back(timings);
  }

  void PrintTimings() const {
    const auto print = [&](const std::string& phase, double CheckTimings::* field) {
      double sum = 0;
      for (const CheckTimings& timings : timings_by_thread_) sum += timings.*field;
      char number[32];
      const char* end =
          std::to_chars(number, std::end(number), sum, std::chars_format::fixed, 3).ptr;
      PrintToStderr(phase + " " + std::string(std::cbegin(number), end) + " ms\n");
    };
    print("read", &CheckTimings::read);
    print("parse", &CheckTimings::parse);
    print("resolve", &CheckTimings::resolve);
    print("validate", &CheckTimings::validate);
  }

 private:
  std::string Read(const std::string& path, CheckTimings& timings) const {
    using Clock = std::chrono::steady_clock;
    if (!is_timed_) return ReadFile(path);
    const Clock::time_point start = Clock::now();
    std::string text = ReadFile(path);
    timings.read += std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    return text;
  }

  const ShaderOptions options_;
  const bool is_timed_;
  const std::span<const std::string> files_;
  CheckReport& report_;
  std::atomic<size_t> next_ = 0;
  std::mutex mutex_;
  std::vector<CheckTimings> timings_by_thread_;
};

size_t ReadJobs(const Arguments& arguments) {
  constexpr size_t kMostJobs = 1024;
  const std::optional<std::string> text = arguments.Get(kJobsOption);
  if (!text) return AvailableCores();
  const size_t jobs = ParseNumber<size_t>(*text).value_or(0);
  if (jobs == 0) throw Failure("--jobs takes a whole number above 0, not '" + *text + "'");
  return std::min(jobs, kMostJobs);
}

ExitStatus RunCheck(const Arguments& arguments) {
  const size_t jobs = ReadJobs(arguments);
  const std::span<const std::string> paths = arguments.All(kPathsOption);
  if (std::ranges::count(paths, kStandardInput) > 1) {
    throw Failure("standard input can be read only once");
  }
  std::vector<std::string> files;
  bool has_folder = false;
  for (const std::string& path : paths) has_folder |= FindShaders(path, files);
  if (files.empty()) throw Failure("there is no .wgsl file under '" + paths[0] + "'");

  CheckReport report(arguments, files.size());
  Checker checker(arguments, files, report);
  RunOnThreads(std::min(jobs, files.size()), [&] { checker.Work(); });
  const ExitStatus status = report.Finish(/*with_summary=*/has_folder || files.size() > 1);
  if (arguments.Has(kTimingsOption)) checker.PrintTimings();
  return status;
}

void AnswerCheck(const Request& request, Reply& reply) {
  ShaderOptions options = ReadShaderOptions(request);
  // The protocol makes the checks of pipeline creation only for an entry point.
  if (!options.pipeline.entry_point) options.pipeline = {};
  LoadModule(request.RequiredText("source"), options, reply);
}

}  // namespace

constexpr Command kCheckCommand{
    .name = "check",
    .summary = "Compile shaders and report what a browser would reject",
    .examples = R"(  sheen check blur.wgsl
  sheen check shaders/ --format=json
  sheen check blur.wgsl --entry main --override radius=4
  sheen check blur.wgsl --define TAPS=9 --disable-feature subgroups)",
    .options = kCheckOptions,
    .run = RunCheck,
    .answer = AnswerCheck,
};

}  // namespace sheen::cli
