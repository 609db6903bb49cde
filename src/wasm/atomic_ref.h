#pragma once

// The Makefile puts this before the executor. libc++ has no atomic_ref, and there is one thread.
#ifdef __EMSCRIPTEN__
#include <atomic>

namespace std {
template <typename T>
class atomic_ref {
 public:
  explicit atomic_ref(T& object) : object_(object) {}

  T load(memory_order /*order*/) const { return object_; }
  bool compare_exchange_weak(T& expected, T desired, memory_order /*order*/) const {
    const bool is_expected = object_ == expected;
    is_expected ? object_ = desired : expected = object_;
    return is_expected;
  }

 private:
  T& object_;
};
}  // namespace std
#endif
