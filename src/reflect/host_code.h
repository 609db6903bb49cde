#pragma once

#include <string>

#include "src/base/diagnostics.h"
#include "src/sem/program.h"

// A valid module's constants, structure layouts and binding numbers, as a host's source file.
namespace sheen::reflect {

std::string WriteC(const sem::Program& program, diag::List& diagnostics);
std::string WriteTypeScript(const sem::Program& program, diag::List& diagnostics);
std::string WriteRust(const sem::Program& program, diag::List& diagnostics);

}  // namespace sheen::reflect
