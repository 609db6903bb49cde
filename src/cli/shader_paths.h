#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/cli/command.h"
#include "src/cli/config.h"
#include "src/cli/task.h"

namespace sheen::cli {

inline constexpr Option kPathsOption{
    "PATH", "", "A file, a folder of .wgsl and .wesl files, or - (default: as sheen.toml says)",
    Arity::kZeroOrMore};

struct ShaderPaths {
  std::vector<std::string> files;
  bool were_searched_for;  // In a folder, or by a sheen.toml.
};

// The shaders of kPathsOption. `command` is the name of the command. Throws Failure if there are
// none.
ShaderPaths ReadShaderPaths(const std::string& command, const Arguments& arguments,
                            Configs& configs);

inline constexpr Option kFilesOption{
    "PATH", "", "A shader or -; or, with a folder for -o, several shaders or folders",
    Arity::kOneOrMore};

// Does a task that writes one result for each shader of kFilesOption. If -o is a folder, a result
// goes there with `extension`, by its shader's name or by its path within the folder that was
// given. Throws Failure.
ExitStatus RunOnShaders(const std::string& command, Task task, std::string_view extension,
                        const Arguments& arguments);

}  // namespace sheen::cli
