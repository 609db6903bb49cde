#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/cli/command.h"
#include "src/cli/config.h"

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

}  // namespace sheen::cli
