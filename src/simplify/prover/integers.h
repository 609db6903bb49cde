#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "src/simplify/facts/int_facts.h"
#include "src/simplify/prover/formulas.h"

namespace sheen::simplify {

inline constexpr Wide kWrap = Wide{1} << 32;

// The operations on whole numbers that a polynomial cannot express. The result of each is a new
// unknown, which a formula defines. Equal operands give the same unknown.
class Integers {
 public:
  explicit Integers(Formulas& formulas) : formulas_(formulas) {}

  const std::vector<FormulaId>& definitions() const { return definitions_; }
  void Define(FormulaId formula) { definitions_.push_back(formula); }

  Polynomial Between(Wide min, Wide max);
  // The number with these facts that equals `congruent` but for wrapping.
  Polynomial Wrapped(const Polynomial& congruent, const IntFacts& facts);
  Polynomial Min(const Polynomial& a, const Polynomial& b);
  Polynomial Max(const Polynomial& a, const Polynomial& b) { return 0 - Min(0 - a, 0 - b); }
  // For a positive divisor.
  Polynomial Floor(const Polynomial& dividend, int64_t divisor);

  struct Operand {
    Polynomial value;
    IntFacts facts;
  };
  struct Division {
    Polynomial quotient;  // Before it wraps, as that of the least i32 over -1 does.
    Polynomial remainder;
  };
  Division Divide(const Operand& a, const Operand& b);
  // `a & b`.
  Polynomial And(const Operand& a, const Operand& b);

 private:
  struct Bounds {
    Wide min;
    Wide max;
  };

  // Nothing if they are too large.
  std::optional<Bounds> BoundsOf(const Polynomial& polynomial) const;
  // `bounds` follow from what defines it.
  Polynomial NewUnknown(std::optional<Bounds> bounds);
  FormulaId DivisionCases(const Operand& a, const Operand& b, const Division& result);

  Formulas& formulas_;
  std::vector<FormulaId> definitions_;
  std::vector<std::optional<Bounds>> bounds_;  // Of each unknown.
  using Pair = std::pair<Polynomial, Polynomial>;
  std::map<std::pair<Polynomial, bool>, Polynomial> wrapped_;
  std::map<Pair, Polynomial> minima_;
  std::map<Pair, Polynomial> floors_;
  std::map<Pair, Division> divisions_;
  std::map<Pair, Polynomial> conjunctions_;
};

}  // namespace sheen::simplify
