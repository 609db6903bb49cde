#pragma once

#include <cstdint>
#include <string>

namespace sheen {

// A module with `fn f(a: u32, b: i32, c: bool) -> u32`, which has branches, loops, pointers and
// calls, and uses no memory but its own. It is valid unless a const-expression in it fails.
std::string RandomFunction(uint32_t seed);

}  // namespace sheen
