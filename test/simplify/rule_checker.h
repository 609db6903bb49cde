#pragma once

#include <string>

#include "src/simplify/rules/rule.h"

namespace sheen::simplify {

// Checks a rule for each of its types: on every value at 4 bits, on every value at 8 bits if it has
// at most two wildcards, on random values at 32 bits, and on special floats. Gives what is wrong
// with it, or nothing. A condition that never holds is wrong too.
std::string CheckRule(const pattern::Rule& rule);

}  // namespace sheen::simplify
