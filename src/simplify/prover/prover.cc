#include "src/simplify/prover/prover.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "src/simplify/prover/arithmetic.h"
#include "src/simplify/prover/bit_blaster.h"
#include "src/simplify/prover/lowering.h"
#include "src/simplify/prover/probe.h"
#include "src/simplify/simplifier.h"

namespace sheen::simplify {
namespace {

using Semantics = Probe::Semantics;

constexpr int64_t kQuickSatSteps = 300'000;
constexpr int64_t kSatSteps = 60'000'000;

// With neither, it is not known whether the goals can hold.
struct Finding {
  bool is_impossible = false;
  std::optional<Assignment> example = {};
};

// Tries each method in turn, from the cheapest.
Finding Satisfy(const Problem& problem, Goals goals, bool finite_math, Semantics semantics) {
  Arena arena;
  Simplifier simplifier(arena, Simplifier::Effort::kProving);
  simplifier.Reset(finite_math);
  Lowering lowering(problem, simplifier);
  std::vector<Goal> lowered;
  for (const Goal& goal : goals) {
    lowered.push_back({lowering.Lower(goal.condition), goal.truth});
    if (!simplifier.Assume(lowered.back().condition, goal.truth)) return {true};
  }
  std::vector<Facts> domains;
  for (const ValueId lane : lowering.variable_lanes()) domains.push_back(simplifier.FactsOf(lane));
  if (std::ranges::any_of(domains, &Facts::is_impossible)) return {true};

  Probe probe(problem, goals, semantics);
  if (auto example = probe.Sample(domains)) return {.example = std::move(example)};
  BitBlaster blaster(simplifier, lowered);
  std::optional<bool> is_possible = blaster.Solve(kQuickSatSteps);
  if (!is_possible) {
    if (RefuteByArithmetic(simplifier, lowered)) return {true};
    auto [is_complete, found] = probe.Enumerate(domains);
    if (is_complete || found) return {is_complete, std::move(found)};
    is_possible = blaster.Solve(kSatSteps);
  }
  if (is_possible != true) return {is_possible.has_value()};

  Assignment example;
  for (const ValueId lane : lowering.variable_lanes()) example.push_back(blaster.Read(lane));
  if (probe.Check(example) == true) return {.example = std::move(example)};
  // The circuit left something open, such as the result of a builtin that it does not know.
  auto [is_complete, found] = probe.Enumerate(domains);
  return {is_complete, std::move(found)};
}

// A user is likely to check a counter-example by evaluating the claim as a const-expression, where
// a division by zero, for one, is an error.
Assignment PreferConstant(Problem& problem, std::vector<Goal> goals, bool finite_math,
                          Assignment example) {
  if (Probe(problem, goals, Semantics::kConstExpression).Check(example) == true) return example;
  const std::vector<Goal> preconditions = problem.AddConstExpressionGoals();
  goals.insert(goals.begin(), preconditions.begin(), preconditions.end());
  return Satisfy(problem, goals, finite_math, Semantics::kConstExpression)
      .example.value_or(std::move(example));
}

}  // namespace

Decision Decide(Problem& problem, Values assumptions, ValueId claim, bool finite_math) {
  std::vector<Goal> goals;
  for (const ValueId assumption : assumptions) goals.push_back({assumption, true});
  goals.push_back({claim, false});
  Finding finding = Satisfy(problem, goals, finite_math, Semantics::kRuntime);
  if (finding.example) {
    return {.counterexample =
                PreferConstant(problem, goals, finite_math, std::move(*finding.example))};
  }
  goals.pop_back();
  const bool is_vacuous =
      !goals.empty() && Satisfy(problem, goals, finite_math, Semantics::kRuntime).is_impossible;
  return {finding.is_impossible || is_vacuous, is_vacuous};
}

}  // namespace sheen::simplify
