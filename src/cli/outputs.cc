#include "src/cli/outputs.h"

#include <filesystem>
#include <system_error>
#include <utility>

#include "src/batch/text.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/write_file.h"

namespace sheen::cli {
namespace {

namespace fs = std::filesystem;

// The same for every spelling of a path.
std::string IdentityOf(const std::string& path) {
  std::error_code error;
  const fs::path identity = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : identity.string();
}

void RefuseToReplace(const std::string& path, const std::set<std::string>& input_identities) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing) || !input_identities.contains(IdentityOf(path))) return;
  throw Failure("cannot write " + batch::Quote(path) + ": it is one of the files that were read");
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
  if (path == kStandardStream || claimed_.insert(IdentityOf(path)).second) return;
  throw Failure("two results would be written to " + batch::Quote(path));
}

void Outputs::Add(std::vector<Output> outputs, std::span<const std::string> inputs,
                  const std::string& depfile) {
  inputs_.insert(inputs.begin(), inputs.end());
  for (const Output& output : outputs) Claim(output.path);
  if (!depfile.empty()) {
    if (!depfiles_.contains(depfile)) Claim(depfile);
    Rule& rule = depfiles_[depfile];
    rule.inputs.insert(inputs.begin(), inputs.end());
    for (const Output& output : outputs) {
      if (output.path != kStandardStream) rule.targets.push_back(output.path);
    }
  }
  for (Output& output : outputs) {
    if (output.path == kStandardStream) {
      Print(output.bytes);
    } else {
      files_.push_back(std::move(output));
    }
  }
}

void Outputs::WriteFiles() {
  if (claimed_.empty()) return;
  std::set<std::string> identities;
  for (const std::string& input : inputs_) identities.insert(IdentityOf(input));
  for (const Output& file : files_) {
    if (!file.may_replace_input) RefuseToReplace(file.path, identities);
  }
  for (const auto& [path, rule] : depfiles_) RefuseToReplace(path, identities);
  for (const Output& file : files_) WriteOutput(file);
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
