#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <vector>

#include "src/resolver/const_eval/const_eval.h"
#include "src/simplify/facts/facts.h"
#include "src/simplify/prover/problem.h"

namespace sheen::simplify {

// Looks for values of the variables that meet some goals, by evaluating them with ConstEval.
class Probe {
 public:
  using Semantics = resolver::ConstEval::Semantics;

  Probe(const Problem& problem, Goals goals, Semantics semantics);

  // Whether the goals hold. Nothing if an operation has no result, as one that overflows a float.
  std::optional<bool> Check(const Assignment& assignment);

  // Tries boundary values, then random ones. `domains` has the facts of each lane of each variable.
  std::optional<Assignment> Sample(std::span<const Facts> domains);

  struct Enumeration {
    bool is_complete = false;  // Whether every value was tried.
    std::optional<Assignment> found = {};
  };
  // Tries every value, if there are few enough and evaluation is exact.
  Enumeration Enumerate(std::span<const Facts> domains);

 private:
  sem::Constant Compute(resolver::ConstEval& evaluator, const Node& node);
  sem::Scalar Draw(const Facts& domain, const Assignment& earlier, std::span<const Facts> domains);
  int64_t DrawInteger(const IntFacts& domain);
  double DrawFloat(const Facts& domain);
  uint64_t Below(uint64_t limit) { return random_() % limit; }

  const Problem& problem_;
  Goals goals_;
  Semantics semantics_;
  std::vector<ValueId> cone_;
  std::vector<sem::Constant> values_;  // By id.
  std::vector<sem::Constant> arguments_;
  std::vector<double> landmarks_;  // The numbers that the goals mention.
  std::mt19937_64 random_;         // With its default seed, so that answers are repeatable.
};

}  // namespace sheen::simplify
