#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "src/resolver/const_eval/const_eval.h"
#include "src/simplify/simplifier.h"

namespace sheen::simplify {

// Builds random operations in a simplifier, and computes beside it what each really is for one
// choice of the variables.
class RandomValues {
 public:
  struct Options {
    bool vectors = false;
    bool floats = false;
    Simplifier::Effort effort = Simplifier::Effort::kFolding;
  };
  struct Item {
    ValueId value;
    sem::Constant actual;  // From the operations as they were given, not as they were simplified.
  };

  RandomValues(uint64_t seed, Options options);

  Simplifier& simplifier() { return simplifier_; }
  const std::vector<Item>& variables() const { return variables_; }
  std::vector<Item>& items() { return items_; }
  uint64_t Below(uint64_t limit) { return random_() % limit; }

  Item AddOperation();
  // A scalar bool.
  Item AddCondition();
  // What a value of the simplifier's graph really is.
  sem::Constant Compute(ValueId value);

 private:
  std::optional<Item> TryOperation(Op op);
  std::optional<Item> Finish(const Operation& operation, const std::vector<Item>& operands);
  Item Pick(const sem::Type* type);
  const sem::Type* RandomType();
  sem::Constant RandomConstant(const sem::Type* type);

  Options options_;
  std::mt19937_64 random_;
  Arena arena_;
  resolver::ConstEval evaluator_;
  Simplifier simplifier_;
  std::vector<Item> variables_;
  std::vector<Item> items_;
  std::vector<sem::Constant> computed_;  // By id.
  const sem::Type* favourite_type_ = nullptr;
};

}  // namespace sheen::simplify
