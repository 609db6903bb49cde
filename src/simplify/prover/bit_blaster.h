#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "src/simplify/prover/circuit.h"
#include "src/simplify/prover/problem.h"
#include "src/simplify/simplifier.h"

namespace sheen::simplify {

// Decides goals about scalars bit by bit. Integers and bools are exact. Of floats it knows only
// their order, facts and conversions, so a solution that involves them may be false.
class BitBlaster {
 public:
  static constexpr size_t kWordBits = 32;

  // The simplifier's facts are taken to hold as well. `variables` are those that will be read.
  BitBlaster(Simplifier& simplifier, Goals goals, Values variables = {});

  // Whether the goals can hold. Nothing if the steps ran out; a later call goes on from there.
  std::optional<bool> Solve(int64_t steps);
  // The value of a variable in the solution.
  sem::Scalar Read(ValueId variable) const;
  // Leaves for Solve only the solutions in which an integer variable has some other value.
  void Exclude(ValueId variable, sem::Scalar value);

 private:
  static Word Number(int64_t value) { return Circuit::Constant(value, kWordBits); }
  const Word& operator[](ValueId id) const { return words_[simplifier_[id].canonical.index()]; }
  // Each gives no bits for an operation that it does not know.
  Word Encode(const Node& node);
  Word EncodeInteger(const Node& node, bool is_signed);
  Word EncodeBitBuiltin(const Node& node, bool is_signed);
  Word EncodeDivision(Op op, const Word& a, const Word& b, bool is_signed);
  Word EncodeBitRange(const Node& node, bool is_signed);
  Literal EncodeComparison(const Node& node);
  void Constrain(Word& word, const Facts& facts);

  // bit_blaster_floats.cc
  static Word FloatConstant(double value);
  static sem::Scalar FloatOfRank(sem::ScalarKind kind, int64_t rank);
  void ConstrainFloat(Word& word, const FloatFacts& facts);
  Word EncodeFloat(const Node& node);
  Word EncodeFloatConversion(const Node& node, sem::ScalarKind from);
  Word IntegerToFloat(const Word& integer, bool is_signed);
  Word FloatToInteger(const Word& real, bool is_signed);

  Simplifier& simplifier_;
  Circuit circuit_;
  // By canonical id. A float is a signed number in the same order, then a bit that is set for NaN.
  std::vector<Word> words_;
  bool is_too_large_ = false;
};

}  // namespace sheen::simplify
