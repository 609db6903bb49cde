#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "src/cli/command.h"
#include "src/cli/config.h"
#include "src/cli/root.h"

namespace sheen::cli {

enum class Purpose : uint8_t {
  kCheck,  // Takes every variant of a sheen.toml. The others take those that -o names.
  kPrint,
  kWrite,  // Needs a file for each variant.
};

// The files and variants that a command line asks for.
struct Plan {
  std::vector<Root> roots;
  std::set<std::string> given_conditions;  // Each gets a warning if nothing tests it.
  size_t threads;
};

// Throws Failure for bad usage, or for a sheen.toml that is wrong.
Plan MakePlan(Purpose purpose, const Arguments& arguments, const std::vector<std::string>& paths,
              Configs& configs);

}  // namespace sheen::cli
