#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "src/base/id.h"
#include "src/simplify/prover/linear.h"

namespace sheen::simplify {

using FormulaId = Id<struct FormulaTag>;

// Constraints on integers, joined by `and` and `or`.
class Formulas {
 public:
  // A constraint on an invalid polynomial is taken to hold.
  FormulaId AtMost(const Polynomial& a, const Polynomial& b) { return Add({b - a, false}); }
  FormulaId Below(const Polynomial& a, const Polynomial& b) { return AtMost(a + 1, b); }
  FormulaId Equal(const Polynomial& a, const Polynomial& b) { return Add({b - a, true}); }
  FormulaId Between(const Polynomial& min, const Polynomial& a, const Polynomial& max) {
    return All({AtMost(min, a), AtMost(a, max)});
  }
  FormulaId All(std::vector<FormulaId> parts);
  FormulaId Any(std::vector<FormulaId> parts);

  // Whether it can be shown, within `steps`, that the formulas cannot all hold. Splits into cases
  // in the order of the formulas.
  bool Refute(std::span<const FormulaId> formulas, int64_t steps);

 private:
  enum class Kind : uint8_t { kConstraint, kAll, kAny };
  struct Formula {
    Kind kind;
    Constraint constraint = {};
    std::vector<FormulaId> parts = {};
  };
  // What is taken to hold in one case.
  struct Case {
    std::vector<Constraint> constraints;
    std::vector<FormulaId> choices;  // The next to split on is last.
  };

  FormulaId Add(const Constraint& constraint);
  FormulaId Store(Formula formula);
  std::vector<FormulaId> OrdersOfFactors();
  bool RefuteCase(Case given, FormulaId added, int depth);

  std::vector<Formula> formulas_;
  int64_t steps_ = 0;
};

}  // namespace sheen::simplify
