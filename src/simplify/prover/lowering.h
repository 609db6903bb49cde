#pragma once

#include <array>
#include <vector>

#include "src/simplify/prover/problem.h"
#include "src/simplify/simplifier.h"

namespace sheen::simplify {

// Rebuilds a problem's values in a simplifier, with a scalar for each lane of a vector.
class Lowering {
 public:
  Lowering(const Problem& problem, Simplifier& simplifier);

  // The result is equal to `value`, a scalar, under the simplifier's current assumptions.
  ValueId Lower(ValueId value);
  // In the order of an Assignment.
  Values variable_lanes() const { return variable_lanes_; }

 private:
  // A value that is not a vector is in the first.
  using Lanes = std::array<ValueId, 4>;

  Lanes LowerNode(const Node& node);
  ValueId LowerLane(const Node& node, uint32_t lane);
  ValueId Reduce(const Node& node);
  ValueId Choose(const Node& node, ValueId otherwise);
  ValueId PackBytes(ValueId vector);
  ValueId Whole(ValueId value);
  ValueId Lane(ValueId value, uint32_t lane) const;
  ValueId Number(const sem::Type* type, int64_t value);
  ValueId Make(Op op, std::initializer_list<ValueId> operands);

  const Graph& source_;
  Simplifier& simplifier_;
  std::vector<Lanes> lanes_;  // By the source's ids.
  std::vector<ValueId> variable_lanes_;
};

}  // namespace sheen::simplify
