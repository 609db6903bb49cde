#pragma once

#if defined(__x86_64__) && defined(__GNUC__)
#include <cstdint>
#else
#include <cfenv>
#endif

namespace sheen {

// While one lives, the thread rounds to nearest, keeps subnormals and raises no traps, whatever
// the host program has chosen. Afterwards the host's choices are back.
class ScopedFloatEnvironment {
 public:
  ScopedFloatEnvironment();
  ScopedFloatEnvironment(const ScopedFloatEnvironment&) = delete;
  ScopedFloatEnvironment& operator=(const ScopedFloatEnvironment&) = delete;
  ~ScopedFloatEnvironment();

 private:
#if defined(__x86_64__) && defined(__GNUC__)
  uint32_t sse_control_;
  uint16_t x87_control_;
#else
  std::fenv_t saved_;
#endif
};

}  // namespace sheen
