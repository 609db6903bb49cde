#include "src/cli/outputs.h"

#include <filesystem>
#include <system_error>

#include "src/batch/text.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/write_file.h"

namespace sheen::cli {
namespace {

namespace fs = std::filesystem;

void RefuseToReplace(const std::string& path, std::span<const std::string> inputs) {
  std::error_code missing;
  if (path == kStandardStream || !fs::is_regular_file(path, missing)) return;
  for (const std::string& input : inputs) {
    if (!fs::equivalent(path, input, missing)) continue;
    throw Failure("cannot write " + batch::Quote(path) + ": it is one of the files that were read");
  }
}

void WriteOutput(const Output& output) {
  if (output.path == kStandardStream) return Print(output.bytes);
  std::error_code reported_by_write;
  if (output.makes_folder)
    fs::create_directories(fs::path(output.path).parent_path(), reported_by_write);
  WriteFile(output.path, output.bytes);
}

// As both Make and Ninja read it.
std::string EscapeForMake(const std::string& path) {
  if (path.find_first_of("\n\r\t") != std::string::npos || path.ends_with('\\')) {
    throw Failure("a depfile cannot hold the path " + batch::Quote(path));
  }
  std::string escaped;
  size_t backslashes = 0;
  for (const char c : path) {
    if (c == ' ') escaped.append(backslashes, '\\');
    if (c == ' ' || c == '#' || c == ':') escaped += '\\';
    escaped.append(c == '$' ? 2 : 1, c);
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

}  // namespace

void Outputs::Claim(const std::string& path) {
  if (path == kStandardStream || claimed_.insert(fs::path(path).lexically_normal()).second) return;
  throw Failure("two results would be written to " + batch::Quote(path));
}

void Outputs::Write(std::span<const Output> outputs, std::span<const std::string> inputs,
                    const std::string& depfile) {
  for (const Output& output : outputs) {
    Claim(output.path);
    if (!output.may_replace_input) RefuseToReplace(output.path, inputs);
  }
  if (!depfile.empty()) {
    if (!depfiles_.contains(depfile)) Claim(depfile);
    RefuseToReplace(depfile, inputs);
    Rule& rule = depfiles_[depfile];
    rule.inputs.insert(inputs.begin(), inputs.end());
    for (const Output& output : outputs) {
      if (output.path != kStandardStream) rule.targets.push_back(output.path);
    }
  }
  for (const Output& output : outputs) WriteOutput(output);
}

void Outputs::WriteDepfiles() {
  for (auto& [path, rule] : depfiles_) {
    if (rule.targets.empty()) rule.targets.push_back(path);
    std::string text;
    for (const std::string& target : rule.targets) {
      text += (text.empty() ? "" : " ") + EscapeForMake(target);
    }
    text += ":";
    for (const std::string& input : rule.inputs) text += " \\\n  " + EscapeForMake(input);
    text += "\n";
    // Without these empty rules, Make stops when an input has been deleted.
    for (const std::string& input : rule.inputs) text += EscapeForMake(input) + ":\n";
    WriteOutput({.path = path, .bytes = text});
  }
}

}  // namespace sheen::cli
