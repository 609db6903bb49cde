#include "src/cli/task.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "src/batch/text.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/parallel.h"
#include "src/cli/progress.h"
#include "src/cli/shader_options.h"

namespace sheen::cli {
namespace {

// What is left of a job when its module is gone.
struct Outcome {
  const Root* root = nullptr;
  size_t variant = 0;
  Findings findings = {};
  std::vector<Output> outputs = {};
  std::string statistics = {};
  std::vector<std::string> inputs = {};
  std::string depfile = {};
  double read_time = 0;
  Timings timings = {};
};

class TaskRun {
 public:
  TaskRun(const Task& task, const Arguments& arguments, Plan plan)
      : task_(task),
        arguments_(arguments),
        color_(ChooseColor(arguments)),
        roots_(std::move(plan.roots)),
        watched_(std::move(plan.given_conditions)),
        threads_(plan.threads),
        report_(task.format) {
    for (const Root& root : roots_) job_ends_.push_back(job_count_ += root.variants().size());
    progress_.emplace(job_count_, job_count_ > roots_.size() ? "variant" : "file");
  }

  ExitStatus Run() {
    ForEachIndex(job_count_, threads_, [&](size_t index) { DoJob(index); });
    progress_.reset();
    outputs_.WriteFiles();
    if (job_count_ > 1 && report_.status() == ExitStatus::kSuccess) WarnOfUnusedConditions();
    if (report_.status() == ExitStatus::kSuccess) outputs_.WriteDepfiles();
    if (task_.format == ReportFormat::kJson) {
      Print(report_.TakeJson(coverage_));
    } else if (task_.format == ReportFormat::kText && (job_count_ > 1 || task_.always_sums_up)) {
      PrintToStderr(report_.Summary(task_.verb, coverage_));
    }
    if (arguments_.Has(kTimingsOption)) {
      PrintToStderr(
          batch::Printf("read %.3f ms\nparse %.3f ms\nresolve %.3f ms\nvalidate %.3f ms\n",
                        read_time_, timings_.parse, timings_.resolve, timings_.validate));
    }
    return report_.status();
  }

 private:
  void DoJob(size_t index) {
    const auto end = std::ranges::upper_bound(job_ends_, index);
    Root& root = roots_[end - job_ends_.begin()];
    Outcome outcome{.root = &root, .variant = index + root.variants().size() - *end};
    LinkReport link;
    try {
      Perform(root, link, outcome);
    } catch (const Failure& failure) {
      outcome.findings.failure = failure.what();
    }

    const std::lock_guard lock(mutex_);
    if (job_count_ > 1) coverage_.Add(link);
    waiting_.emplace(index, std::move(outcome));
    for (; const auto next = waiting_.extract(delivered_); ++delivered_) Deliver(next.mapped());
    progress_->Advance();
  }

  void Perform(Root& root, LinkReport& link, Outcome& outcome) const {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    Job job{arguments_, root, outcome.variant, root.Load(outcome.variant)};
    outcome.read_time = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    if (arguments_.Has(kTimingsOption)) job.shader.timings = &outcome.timings;
    job.shader.report = &link;
    if (!task_.output_names.empty()) job.output_name = task_.output_names.at(root.name());
    // With several jobs, another may test the condition, so unused ones are reported at the end.
    job.shader.watched_conditions = job_count_ == 1 ? watched_ : std::set<std::string>();
    if (job_count_ == 1 && !watched_.empty()) job.shader.HoldAsFiles();

    task_.step(job);

    outcome.findings = {
        .failure = job.reply.refusal(), .fingerprint = job.fingerprint, .bounds = job.bounds};
    for (const Diagnostic& diagnostic : job.reply.diagnostics()) {
      outcome.findings.list.emplace_back(diagnostic, task_.format, color_);
    }
    outcome.outputs = std::move(job.outputs);
    if (!job.statistics.empty()) outcome.statistics = job.Heading() + job.statistics;
    outcome.depfile = job.PathOf(kDepfileOption).value_or("");
    outcome.inputs = root.option_files();
    outcome.inputs.push_back(root.name());
    outcome.inputs.insert(outcome.inputs.end(), link.files.begin(), link.files.end());
    outcome.inputs.insert(outcome.inputs.end(), job.data_files.begin(), job.data_files.end());
    std::erase(outcome.inputs, DisplayName(std::string(kStandardStream)));
  }

  // Outcomes come here in the order of their jobs.
  void Deliver(Outcome& outcome) {
    const std::string text =
        report_.Add(*outcome.root, outcome.variant, std::move(outcome.findings));
    if (!text.empty() || !outcome.outputs.empty()) progress_->Hide();
    PrintToStderr(text);
    outputs_.Add(std::move(outcome.outputs), outcome.inputs, outcome.depfile);
    PrintToStderr(outcome.statistics);
    read_time_ += outcome.read_time;
    timings_.parse += outcome.timings.parse;
    timings_.resolve += outcome.timings.resolve;
    timings_.validate += outcome.timings.validate;
  }

  // Links one shader again, for the library's warning of each condition that no job has used.
  void WarnOfUnusedConditions() {
    std::erase_if(watched_, [&](const std::string& name) { return coverage_.Uses(name); });
    if (watched_.empty()) return;
    const auto project = std::ranges::find_if(roots_, &Root::is_project);
    batch::Shader shader =
        project != roots_.end() ? project->Load(0) : roots_.front().WithoutText();
    for (const std::string& name : watched_) shader.options.conditions[name] = true;
    shader.watched_conditions = watched_;
    shader.HoldAsFiles();
    batch::Reply reply;
    batch::CompileShader(shader, reply);
    std::vector<Finding> findings;
    const ReportFormat format =
        task_.format == ReportFormat::kJson ? task_.format : ReportFormat::kText;
    for (const Diagnostic& diagnostic : reply.diagnostics()) {
      if (diagnostic.code == "unused-condition") findings.emplace_back(diagnostic, format, color_);
    }
    PrintToStderr(report_.AddGeneral(findings));
  }

  const Task& task_;
  const Arguments& arguments_;
  const Color color_;
  std::vector<Root> roots_;
  std::set<std::string> watched_;  // The conditions of the command line.
  const size_t threads_;
  std::vector<size_t> job_ends_;  // For each root, the index after that of its last job.
  size_t job_count_ = 0;

  std::mutex mutex_;
  std::map<size_t, Outcome> waiting_;  // Finished before an earlier job was.
  size_t delivered_ = 0;
  Report report_;
  Coverage coverage_;
  Outputs outputs_;
  std::optional<Progress> progress_;
  double read_time_ = 0;
  Timings timings_;
};

}  // namespace

ExitStatus RunTask(const Task& task, const Arguments& arguments,
                   const std::vector<std::string>& paths, Configs& configs) {
  return TaskRun(task, arguments, MakePlan(task.purpose, arguments, paths, configs)).Run();
}

ExitStatus RunTask(const Task& task, const Arguments& arguments) {
  Configs configs(arguments);
  return RunTask(task, arguments, {*arguments.Get(kFileOption)}, configs);
}

}  // namespace sheen::cli
