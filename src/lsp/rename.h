#pragma once

#include <string>
#include <vector>

#include "src/lsp/workspace.h"

namespace sheen::lsp {

// Both throw Refusal, with the reason.

// The name at `offset`, if it is one that can be changed.
Place PrepareRename(const View& view, uint32_t offset);

// Each place that must get `new_name`, in order. The project is compiled with the change, and every
// name must then mean what it did.
std::vector<Place> Rename(Workspace& workspace, const View& view, uint32_t offset,
                          const std::string& new_name);

}  // namespace sheen::lsp
