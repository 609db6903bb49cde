#pragma once

#include <string>

#include "sheen/nodes.h"

namespace sheen::cli {

// The expression as a tree, with the type and value of each part.
std::string Explain(const Expression& root);

}  // namespace sheen::cli
