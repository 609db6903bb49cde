#include "src/cli/shader_paths.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "src/batch/text.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"

namespace sheen::cli {
namespace {

std::vector<std::string> FindProjectShaders(const std::string& command, Configs& configs) {
  const Config* config = configs.For(std::string(kStandardStream));
  if (config == nullptr) {
    throw Failure(command + " needs a PATH, or a sheen.toml in this folder or above; see 'sheen " +
                  command + " --help'");
  }
  std::vector<std::string> files = config->FindIncluded();
  if (files.empty()) throw Failure(config->path() + " excludes every file that it includes");
  return files;
}

Failure NoShaderFailure(const std::string& command, const std::string& folder) {
  return Failure("there is no .wgsl or .wesl file to " + command + " under " +
                 batch::Quote(folder));
}

// Returns whether `path` is a folder.
bool AddShadersAt(const std::string& path, Configs& configs, std::vector<std::string>& files) {
  if (!IsFolder(path)) {
    files.push_back(path);
    return false;
  }
  for (std::string& file : FindShaders(path)) {
    const Config* config = configs.For(file);
    if (config == nullptr || !config->Excludes(file)) files.push_back(std::move(file));
  }
  return true;
}

}  // namespace

ShaderPaths ReadShaderPaths(const std::string& command, const Arguments& arguments,
                            Configs& configs) {
  const std::span<const std::string> paths = arguments.All(kPathsOption);
  if (paths.empty()) return {FindProjectShaders(command, configs), true};
  if (std::ranges::count(paths, kStandardStream) > 1) {
    throw Failure("standard input can be read only once");
  }
  ShaderPaths found{{}, false};
  for (const std::string& path : paths)
    found.were_searched_for |= AddShadersAt(path, configs, found.files);
  if (found.files.empty()) throw NoShaderFailure(command, paths[0]);
  return found;
}

ExitStatus RunOnShaders(const std::string& command, Task task, std::string_view extension,
                        const Arguments& arguments) {
  namespace fs = std::filesystem;
  const std::span<const std::string> paths = arguments.All(kFilesOption);
  const std::string folder = arguments.Get(kOutputOption).value_or("");
  Configs configs(arguments);
  if (paths.size() == 1 && !IsFolder(paths[0]) && !folder.ends_with('/')) {
    return RunTask(task, arguments, {paths[0]}, configs);
  }
  if (folder.empty() || folder == kStandardStream)
    throw Failure("to " + command + " several shaders, give -o a folder");
  const auto normal = [](const std::string& path) {
    return (fs::path(WorkingDirectory()) / path / "").lexically_normal().native();
  };
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (path == kStandardStream)
      throw Failure("standard input has no name to give its result in a folder");
    std::vector<std::string> found;
    const bool is_folder = AddShadersAt(path, configs, found);
    for (const std::string& file : found) {
      // What an earlier run wrote is no input.
      if (is_folder && normal(folder).size() > normal(path).size() &&
          normal(file).starts_with(normal(folder)))
        continue;
      fs::path name =
          is_folder ? fs::path(file).lexically_relative(path) : fs::path(file).filename();
      if (task.output_names.emplace(file, name.replace_extension(extension)).second)
        files.push_back(file);
    }
  }
  if (files.empty()) throw NoShaderFailure(command, paths[0]);
  task.always_sums_up = true;
  return RunTask(task, arguments, files, configs);
}

}  // namespace sheen::cli
