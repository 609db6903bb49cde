#include "src/base/float_environment.h"

namespace sheen {

#if defined(__x86_64__) && defined(__GNUC__)

// <cfenv> takes hundreds of cycles here, as it saves and loads the whole x87 state.
namespace {

constexpr uint32_t kDefaultSseControl = 0x1f80;
constexpr uint16_t kDefaultX87Control = 0x037f;

void SetSseControl(uint32_t control) { asm volatile("ldmxcsr %0" : : "m"(control) : "memory"); }

// Clears the exception flags first, since unmasking one that is set would trap.
void SetX87Control(uint16_t control) {
  asm volatile("fnclex; fldcw %0" : : "m"(control) : "memory");
}

}  // namespace

ScopedFloatEnvironment::ScopedFloatEnvironment() {
  asm volatile("stmxcsr %0; fnstcw %1" : "=m"(sse_control_), "=m"(x87_control_));
  SetSseControl(kDefaultSseControl);
  if (x87_control_ != kDefaultX87Control) SetX87Control(kDefaultX87Control);
}

ScopedFloatEnvironment::~ScopedFloatEnvironment() {
  SetSseControl(sse_control_);
  if (x87_control_ != kDefaultX87Control) SetX87Control(x87_control_);
}

#else

ScopedFloatEnvironment::ScopedFloatEnvironment() {
  std::fegetenv(&saved_);
  std::fesetenv(FE_DFL_ENV);
}

ScopedFloatEnvironment::~ScopedFloatEnvironment() { std::fesetenv(&saved_); }

#endif

}  // namespace sheen
