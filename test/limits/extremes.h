#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

// Inputs that would overflow a recursive compiler's stack, or take a quadratic one hours.
namespace sheen {

struct Extreme {
  const char* name;
  std::string (*source)();
  const char* refusal = nullptr;  // Part of the first diagnostic; null if the source is valid.
};

std::span<const Extreme> Extremes();

// `pattern` for each number from 1 to `count`, with $0 for the number and $1 for the one before.
std::string Repeat(int count, std::string_view pattern);
// With a barrier, so that uniformity analysis has to look at `body`. It has a variable `x`, and a
// uniform vector `u`.
std::string InEntryPoint(const std::string& body);

void OnSmallStack(std::function<void()> work);

}  // namespace sheen
