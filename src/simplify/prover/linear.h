#pragma once

#include <cstdint>
#include <span>

#include "src/simplify/prover/polynomial.h"

namespace sheen::simplify {

// That a valid polynomial is zero, or else that it is not negative.
struct Constraint {
  Polynomial polynomial;
  bool is_equation = false;
};

// Whether it can be shown that no integers meet the constraints, with each product taken as an
// unknown of its own. This is Fourier-Motzkin elimination, with the rounding and the exact solving
// of equations of Pugh's Omega test. It spends `steps`, and gives up when none is left.
bool AreInfeasible(std::span<const Constraint> constraints, int64_t& steps);

}  // namespace sheen::simplify
