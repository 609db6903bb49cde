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

// The steps that each method may take.
struct Steps {
  int64_t quick_sat;
  int64_t arithmetic;
  int64_t sat;
};
constexpr Steps kSteps = {300'000, 6'000'000, 60'000'000};
constexpr Steps kStepsForOneCase = {50'000, 200'000, 500'000};
constexpr size_t kMaxValuesSplit = 64;
constexpr size_t kMaxVariablesSplit = 8;

// With neither, it is not known whether the goals can hold.
struct Finding {
  explicit operator bool() const { return is_impossible || example; }

  bool is_impossible = false;
  std::optional<Assignment> example = {};
};

// Looks for values that meet some goals, or for a proof that there are none.
class Search {
 public:
  Search(const Problem& problem, Goals goals, bool finite_math, Semantics semantics)
      : problem_(problem), goals_(goals), probe_(problem, goals, semantics) {
    simplifier_.Reset(finite_math);
  }

  // Tries each method in turn, from the cheapest.
  Finding Run() {
    if (!AssumeGoals()) return {true};
    const std::vector<Facts> domains = Domains();
    if (std::ranges::any_of(domains, &Facts::is_impossible)) return {true};
    if (auto example = probe_.Sample(domains)) return {.example = std::move(example)};

    BitBlaster blaster(simplifier_, lowered_, lanes_);
    if (Finding finding = Reason(blaster, kSteps)) return finding;
    auto [is_complete, found] = probe_.Enumerate(domains);
    if (is_complete || found) return {is_complete, std::move(found)};
    if (Finding finding = Split()) return finding;
    return Solve(blaster, kSteps.sat);
  }

  // For after Run. Tries boundary and random values with infinities and NaN as results.
  std::optional<Assignment> SampleWithOverflow() {
    return Probe(problem_, goals_, Semantics::kExecution).Sample(Domains());
  }

  // Whether the circuit had a solution that evaluation did not confirm.
  bool found_false_solution() const { return found_false_solution_; }

 private:
  std::vector<Facts> Domains() {
    std::vector<Facts> domains;
    for (const ValueId lane : lanes_) domains.push_back(simplifier_.FactsOf(lane));
    return domains;
  }

  bool AssumeGoals() {
    Lowering lowering(problem_, simplifier_);
    lanes_.assign(lowering.variable_lanes().begin(), lowering.variable_lanes().end());
    return std::ranges::all_of(goals_, [&](const Goal& goal) {
      lowered_.push_back({lowering.Lower(goal.condition), goal.truth});
      return simplifier_.Assume(lowered_.back().condition, goal.truth);
    });
  }

  Finding Reason(BitBlaster& blaster, const Steps& steps) {
    if (Finding finding = Solve(blaster, steps.quick_sat)) return finding;
    return {RefuteByArithmetic(simplifier_, lowered_, steps.arithmetic)};
  }

  // A solution can be false if the circuit leaves something open, such as a product of floats.
  Finding Solve(BitBlaster& blaster, int64_t steps) {
    const std::optional<bool> is_possible = blaster.Solve(steps);
    if (is_possible != true) return {is_possible.has_value()};
    Assignment example;
    for (const ValueId lane : lanes_) example.push_back(blaster.Read(lane));
    if (probe_.Check(example) == true) return {.example = std::move(example)};
    found_false_solution_ = true;
    return {};
  }

  // Tries each value of a variable that has few, such as a shift's count or a power of two. That
  // turns a product or a quotient of variables into one with a constant.
  Finding Split() {
    ValueId chosen;
    std::vector<sem::Scalar> fewest;
    for (const ValueId lane : Values(lanes_).first(std::min(lanes_.size(), kMaxVariablesSplit))) {
      std::vector<sem::Scalar> values = FewValuesOf(lane);
      if (values.size() < 2 || (chosen && values.size() >= fewest.size())) continue;
      chosen = lane;
      fewest = std::move(values);
    }
    for (const sem::Scalar value : fewest) {
      simplifier_.Push();
      Finding finding = {true};
      if (simplifier_.Assume(chosen, Facts::Of(simplifier_[chosen].type->scalar, value))) {
        BitBlaster blaster(simplifier_, lowered_, lanes_);
        finding = Reason(blaster, kStepsForOneCase);
        if (!finding) finding = Solve(blaster, kStepsForOneCase.sat);
      }
      simplifier_.Pop();
      if (!finding.is_impossible) return finding;
    }
    return {!fewest.empty()};
  }

  // All that its facts and the goals about it alone allow. None if there are many.
  std::vector<sem::Scalar> FewValuesOf(ValueId variable) {
    if (!sem::IsInteger(simplifier_[variable].type->scalar)) return {};
    std::vector<Goal> own = lowered_;
    std::erase_if(own, [&](const Goal& goal) {
      return simplifier_[goal.condition].inputs != simplifier_[variable].inputs;
    });
    BitBlaster blaster(simplifier_, own, {&variable, 1});
    std::vector<sem::Scalar> values;
    while (values.size() <= kMaxValuesSplit) {
      const std::optional<bool> has_more = blaster.Solve(kStepsForOneCase.sat);
      if (!has_more) break;
      if (!*has_more) return values;
      values.push_back(blaster.Read(variable));
      blaster.Exclude(variable, values.back());
    }
    return {};
  }

  const Problem& problem_;
  Goals goals_;
  Probe probe_;
  Arena arena_;
  Simplifier simplifier_{arena_, Simplifier::Effort::kProving};
  std::vector<ValueId> lanes_;  // Of the variables.
  std::vector<Goal> lowered_;
  bool found_false_solution_ = false;
};

// A user is likely to check a counter-example by evaluating the claim as a const-expression, where
// a division by zero, for one, is an error.
Assignment PreferConstant(Problem& problem, std::vector<Goal> goals, bool finite_math,
                          Assignment example) {
  if (Probe(problem, goals, Semantics::kConstExpression).Check(example) == true) return example;
  const std::vector<Goal> preconditions = problem.AddConstExpressionGoals();
  goals.insert(goals.begin(), preconditions.begin(), preconditions.end());
  return Search(problem, goals, finite_math, Semantics::kConstExpression)
      .Run()
      .example.value_or(std::move(example));
}

bool InvolvesFloats(const Problem& problem, Goals goals) {
  return std::ranges::any_of(Cone(problem.graph(), goals), [&](ValueId id) {
    return sem::IsFloat(problem.graph()[id].type->scalar);
  });
}

std::string ExplainUndecided(const Problem& problem, Goals goals, bool finite_math,
                             const Search& search) {
  const bool has_floats = InvolvesFloats(problem, goals);
  if (has_floats && !finite_math &&
      Search(problem, goals, /*finite_math=*/true, Semantics::kRuntime).Run().is_impossible) {
    return "it holds unless a float is NaN or infinite; assume bounds, or finite math";
  }
  if (!search.found_false_solution()) {
    return "the search ran out of steps; assume narrower ranges, or split the claim";
  }
  bool has_index = false;
  for (const ValueId id : Cone(problem.graph(), goals)) {
    if (const std::string* reason = problem.ReasonForUnknown(id)) return *reason;
    has_index |= problem.graph()[id].op == Op::kIndex;
  }
  if (has_floats) {
    return "of float arithmetic only the ranges are known, which allow for any device's error";
  }
  return has_index ? "an index may be out of bounds, or have too many values to follow"
                   : "it uses a builtin of which only the range is known";
}

}  // namespace

Decision Decide(Problem& problem, Values assumptions, ValueId claim, bool finite_math) {
  std::vector<Goal> goals;
  for (const ValueId assumption : assumptions) goals.push_back({assumption, true});
  goals.push_back({claim, false});
  Search search(problem, goals, finite_math, Semantics::kRuntime);
  Finding finding = search.Run();
  if (finding.example) {
    return {.counterexample =
                PreferConstant(problem, goals, finite_math, std::move(*finding.example))};
  }
  if (!finding && !finite_math && InvolvesFloats(problem, goals)) {
    if (std::optional<Assignment> example = search.SampleWithOverflow()) {
      return {.counterexample = std::move(example),
              .reason = "for these values a float overflows, or has no defined result"};
    }
  }
  const Goals premises = Goals(goals).first(assumptions.size());
  const bool is_vacuous =
      !premises.empty() &&
      Search(problem, premises, finite_math, Semantics::kRuntime).Run().is_impossible;
  if (finding.is_impossible || is_vacuous) return {true, is_vacuous};
  return {.reason = ExplainUndecided(problem, goals, finite_math, search)};
}

}  // namespace sheen::simplify
