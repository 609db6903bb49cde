#pragma once

#include <cstddef>
#include <functional>

namespace sheen::cli {

// How many processors this process may run on.
size_t AvailableCores();

// Calls `work` on `count` threads, of which this is one, or on as many as can be started. If any
// call throws, so does this, once they have all returned.
void RunOnThreads(size_t count, const std::function<void()>& work);

}  // namespace sheen::cli
