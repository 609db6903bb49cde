#include "src/cli/check_report.h"

#include <utility>

#include "src/cli/console.h"

namespace sheen::cli {
namespace {

constexpr std::chrono::milliseconds kProgressDelay(500);
constexpr std::chrono::milliseconds kProgressInterval(100);
constexpr const char* kClearLine = "\r\x1b[K";

std::string Count(size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace

CheckReport::CheckReport(const Arguments& arguments, size_t file_count)
    : file_count_(file_count),
      as_json_(arguments.Get(kFormatOption) == "json"),
      color_(ChooseColor(arguments)),
      on_terminal_(StderrIsTerminal()),
      next_progress_(Clock::now() + kProgressDelay) {}

void CheckReport::AddChecked(size_t index, std::string_view name, const Reply& reply) {
  Entry entry;
  if (as_json_) {
    entry.json = JsonObject().Add("path", name).AddAll(reply.ToJson());
  } else {
    entry.text = RenderDiagnostics(reply, color_);
  }
  for (const Diagnostic& diagnostic : reply.diagnostics()) {
    if (diagnostic.severity == Severity::kError) ++entry.errors;
    if (diagnostic.severity == Severity::kWarning) ++entry.warnings;
  }
  Add(index, std::move(entry));
}

void CheckReport::AddUnreadable(size_t index, std::string_view name, std::string_view message) {
  JsonObject json;
  json.Add("path", name).Add("ok", false).Add("error", message).Add("diagnostics", JsonList());
  Add(index, {.text = RenderFailure(message), .json = json, .unreadable = true});
}

void CheckReport::Add(size_t index, Entry entry) {
  const std::lock_guard lock(mutex_);
  if (index == emitted_) {
    Emit(entry);
    while (const auto next = waiting_.extract(emitted_)) Emit(next.mapped());
  } else {
    waiting_.emplace(index, std::move(entry));
  }
  if (on_terminal_) ShowProgress();
}

void CheckReport::Emit(const Entry& entry) {
  ++emitted_;
  errors_ += entry.errors;
  warnings_ += entry.warnings;
  if (entry.errors > 0) ++wrong_files_;
  if (entry.unreadable) ++unreadable_files_;
  if (as_json_) files_.Add(entry.json);
  if (entry.text.empty()) return;
  HideProgress();
  PrintToStderr(entry.text);
}

void CheckReport::ShowProgress() {
  const Clock::time_point now = Clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + kProgressInterval;
  progress_is_shown_ = true;
  const size_t done = emitted_ + waiting_.size();
  PrintToStderr(kClearLine + std::to_string(done) + " of " + Count(file_count_, "file"));
}

void CheckReport::HideProgress() {
  if (std::exchange(progress_is_shown_, false)) PrintToStderr(kClearLine);
}

std::string CheckReport::Summary() const {
  std::string summary = "Checked " + Count(file_count_ - unreadable_files_, "file") + ": ";
  summary +=
      errors_ == 0 ? "no errors" : Count(errors_, "error") + " in " + Count(wrong_files_, "file");
  if (warnings_ > 0) summary += ", " + Count(warnings_, "warning");
  if (unreadable_files_ > 0) summary += "; could not read " + Count(unreadable_files_, "file");
  return summary + "\n";
}

ExitStatus CheckReport::Finish(bool with_summary) {
  HideProgress();
  if (as_json_) {
    const bool ok = errors_ == 0 && unreadable_files_ == 0;
    Print(JsonObject().Add("ok", ok).Add("files", files_).text() + "\n");
  } else if (with_summary) {
    PrintToStderr(Summary());
  }
  if (unreadable_files_ > 0) return ExitStatus::kFailure;
  return errors_ > 0 ? ExitStatus::kWrongShader : ExitStatus::kSuccess;
}

}  // namespace sheen::cli
