#pragma once

#include <cstddef>
#include <functional>

namespace sheen::cli {

// Calls `work` with each index below `count`, on up to `threads` threads of which this is one. If a
// call throws, no more are started, and this throws once the others have returned.
void ForEachIndex(size_t count, size_t threads, const std::function<void(size_t)>& work);

}  // namespace sheen::cli
