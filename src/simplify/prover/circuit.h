#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "src/simplify/prover/sat.h"

namespace sheen::simplify {

// A number's bits, from the lowest.
using Word = std::vector<Literal>;

// Gates, and arithmetic made of them, as clauses. Equal gates are made once, and a gate with a
// constant input is not made at all. The words of one operation are of one width.
class Circuit {
 public:
  static constexpr Literal kTrue = {0};
  static constexpr Literal kFalse = !kTrue;

  Circuit();

  SatSolver& solver() { return solver_; }
  size_t gate_count() const { return gates_.size(); }
  void Require(Literal literal) { solver_.AddClause({literal}); }

  Literal And(Literal a, Literal b);
  Literal Or(Literal a, Literal b) { return !And(!a, !b); }
  Literal Xor(Literal a, Literal b);
  Literal Select(Literal if_false, Literal if_true, Literal condition);

  Word Input(size_t width);
  static Word Constant(int64_t value, size_t width);
  // The unsigned value of a word in the solver's solution.
  int64_t Read(const Word& word) const;

  static Word Not(Word a);
  Word Bitwise(Literal (Circuit::*gate)(Literal, Literal), Word a, const Word& b);
  Word Select(Word if_false, const Word& if_true, Literal condition);
  Literal Any(const Word& a);
  Literal Equal(const Word& a, const Word& b);
  Literal Less(const Word& a, const Word& b, bool is_signed);
  Word Min(const Word& a, const Word& b, bool is_signed);
  Word Max(const Word& a, const Word& b, bool is_signed);

  Word Add(Word a, const Word& b, Literal carry = kFalse);
  Word Subtract(const Word& a, const Word& b) { return Add(a, Not(b), kTrue); }
  Word NegateIf(const Word& a, Literal condition);
  Word Multiply(Word a, Word b);
  struct Division {
    Word quotient;
    Word remainder;
  };
  // Unsigned. The results mean nothing if `b` is zero.
  Division Divide(const Word& a, Word b);
  // These use the low five bits of the count.
  Word ShiftLeft(const Word& a, const Word& count);
  Word ShiftRight(Word a, const Word& count, Literal fill);
  Word CountOnes(const Word& a);
  Word CountTrailingZeros(const Word& a);

 private:
  // The one kind of gate, which makes `and` and `xor` too.
  Literal Gate(Literal if_false, Literal if_true, Literal condition);

  SatSolver solver_;
  std::map<std::array<Literal, 3>, Literal> gates_;
};

}  // namespace sheen::simplify
