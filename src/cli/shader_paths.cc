#include "src/cli/shader_paths.h"

#include <algorithm>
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
  if (found.files.empty()) {
    throw Failure("there is no .wgsl or .wesl file to " + command + " under " +
                  batch::Quote(paths[0]));
  }
  return found;
}

}  // namespace sheen::cli
