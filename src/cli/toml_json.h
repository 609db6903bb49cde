#pragma once

#include <string>

#include "src/batch/json.h"

namespace sheen::cli {

// A TOML file as JSON, so that it can be read as a request is. Throws Failure.
batch::Json ReadTomlAsJson(const std::string& path);

}  // namespace sheen::cli
