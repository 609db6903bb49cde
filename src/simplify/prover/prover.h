#pragma once

#include <optional>
#include <string>

#include "src/simplify/prover/problem.h"

namespace sheen::simplify {

// With neither a proof nor a counter-example, the claim is undecided.
struct Decision {
  bool is_proved = false;
  // Whether the claim is proved only because no values meet the assumptions.
  bool is_vacuous = false;
  // Confirmed by ConstEval. If it can be, it is one for which a const-expression is valid too.
  std::optional<Assignment> counterexample = {};
  // Why the claim is undecided, or why a const-expression cannot confirm the counter-example.
  std::string reason = {};
};

// Decides whether `claim` is true whenever all the assumptions are, with the meaning that they have
// at run time. With `finite_math`, no float is taken to be NaN or infinite. The caller holds a
// ScopedFloatEnvironment.
Decision Decide(Problem& problem, Values assumptions, ValueId claim, bool finite_math);

}  // namespace sheen::simplify
