#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace sheen::fuzz {

// Aborts on a broken promise, which makes libFuzzer keep the input.
inline void Require(bool holds, const char* promise, std::string_view evidence) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n%.*s\n", promise, static_cast<int>(evidence.size()),
               evidence.data());
  std::abort();
}

}  // namespace sheen::fuzz
