#pragma once

#include <span>
#include <string>
#include <string_view>

#include "src/cli/command.h"

namespace sheen::cli {

// A command to run, or else the text that --help or --version asked for.
struct Invocation {
  const Command* command = nullptr;
  Arguments arguments = {};
  std::string text = {};
};

// Throws Failure for bad usage.
Invocation ParseCommandLine(std::span<const Command* const> commands, std::string_view version,
                            int argc, const char* const* argv);

}  // namespace sheen::cli
