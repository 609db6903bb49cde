// A float is held as its rank: the bits of its magnitude as an f32, negated if it is negative.

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "src/sem/rounding.h"
#include "src/simplify/prover/bit_blaster.h"

namespace sheen::simplify {
namespace {

constexpr ptrdiff_t kExponentBits = 8;
// The exponent field of 2^31.
constexpr int64_t kTopExponent = 127 + 31;

// Floats and their ranks are in the same order, and both zeros have one rank.
int64_t RankOf(double value) {
  const int64_t magnitude = std::bit_cast<int32_t>(static_cast<float>(std::abs(value)));
  return value < 0 ? -magnitude : magnitude;
}

Word RankPart(const Word& real) { return {real.begin(), real.end() - 1}; }

}  // namespace

Word BitBlaster::FloatConstant(double value) {
  Word word = Number(RankOf(value));
  word.push_back(Circuit::kFalse);
  return word;
}

sem::Scalar BitBlaster::FloatOfRank(sem::ScalarKind kind, int64_t rank) {
  const auto magnitude =
      static_cast<int32_t>(std::min(std::abs(rank), RankOf(sem::MaxFloat(kind))));
  const double value = sem::RoundTo(kind, std::bit_cast<float>(magnitude));
  return sem::Scalar::Float(rank < 0 ? -value : value);
}

void BitBlaster::ConstrainFloat(Word& word, const FloatFacts& facts) {
  circuit_.Require(!circuit_.Less(RankPart(word), Number(RankOf(facts.min)), true));
  circuit_.Require(!circuit_.Less(Number(RankOf(facts.max)), RankPart(word), true));
  if (!facts.may_be_nan) circuit_.Require(!std::exchange(word.back(), Circuit::kFalse));
}

// The result is left open if an operand is NaN, or if clamp's limits are the wrong way round.
Word BitBlaster::EncodeFloat(const Node& node) {
  const auto at = [&](size_t position) { return RankPart((*this)[node.operands[position]]); };
  Literal is_open = Circuit::kFalse;
  Word rank = at(0);
  switch (node.op) {
    case Op::kNegate:
    case Op::kAbs:
      rank = circuit_.NegateIf(rank, node.op == Op::kAbs ? rank.back() : Circuit::kTrue);
      rank.push_back((*this)[node.operands[0]].back());
      return rank;
    case Op::kMin:
      rank = circuit_.Min(rank, at(1), true);
      break;
    case Op::kMax:
      rank = circuit_.Max(rank, at(1), true);
      break;
    case Op::kClamp:
      rank = circuit_.Min(circuit_.Max(rank, at(1), true), at(2), true);
      is_open = circuit_.Less(at(2), at(1), true);
      break;
    case Op::kSaturate:
      rank = circuit_.Min(circuit_.Max(rank, Number(0), true), Number(RankOf(1)), true);
      break;
    default:
      return {};
  }
  for (const ValueId operand : node.operands) {
    is_open = circuit_.Or(is_open, (*this)[operand].back());
  }
  rank.push_back(Circuit::kFalse);
  return circuit_.Select(rank, circuit_.Input(rank.size()), is_open);
}

Word BitBlaster::EncodeFloatConversion(const Node& node, sem::ScalarKind from) {
  const sem::ScalarKind to = node.type->scalar;
  const Word& operand = (*this)[node.operands[0]];
  if (node.op != Op::kConvert) return {};
  if (sem::IsInteger(to)) return FloatToInteger(operand, to == sem::ScalarKind::kI32);
  if (to != sem::ScalarKind::kF32 || !sem::IsInteger(from)) return {};
  return IntegerToFloat(operand, from == sem::ScalarKind::kI32);
}

// An integer that no f32 equals may round either way.
Word BitBlaster::IntegerToFloat(const Word& integer, bool is_signed) {
  const Literal sign = is_signed ? integer.back() : Circuit::kFalse;
  const Word magnitude = circuit_.NegateIf(integer, sign);
  const Word zeros = circuit_.CountTrailingZeros({magnitude.rbegin(), magnitude.rend()});
  const Word digits = circuit_.ShiftLeft(magnitude, zeros);
  const Word exponent = circuit_.Subtract(Number(kTopExponent), zeros);

  Word bits(digits.begin() + kExponentBits, digits.end() - 1);
  bits.insert(bits.end(), exponent.begin(), exponent.begin() + kExponentBits + 1);
  const Literal is_inexact = circuit_.Any({digits.begin(), digits.begin() + kExponentBits});
  bits = circuit_.Add(bits, Number(0), circuit_.And(is_inexact, circuit_.Input(1)[0]));
  Word rank = circuit_.NegateIf(circuit_.Select(Number(0), bits, digits.back()), sign);
  rank.push_back(Circuit::kFalse);
  return rank;
}

// The result is left open for NaN, and from 2^31 on.
Word BitBlaster::FloatToInteger(const Word& real, bool is_signed) {
  const Literal sign = RankPart(real).back();
  const Word bits = circuit_.NegateIf(RankPart(real), sign);
  const auto exponent_start = bits.end() - 1 - kExponentBits;
  Word exponent(exponent_start, bits.end());
  exponent.resize(kWordBits, Circuit::kFalse);
  Word digits(kExponentBits, Circuit::kFalse);
  digits.insert(digits.end(), bits.begin(), exponent_start);
  digits.push_back(Circuit::kTrue);

  const Word shift = circuit_.Subtract(Number(kTopExponent), exponent);
  const Literal is_zero = circuit_.Or(circuit_.Less(Number(kWordBits - 1), shift, true),
                                      is_signed ? Circuit::kFalse : sign);
  const Word whole = circuit_.NegateIf(circuit_.ShiftRight(digits, shift, Circuit::kFalse), sign);
  const Literal is_open = circuit_.Or(real.back(), circuit_.Less(shift, Number(1), true));
  return circuit_.Select(circuit_.Select(whole, Number(0), is_zero), circuit_.Input(kWordBits),
                         is_open);
}

}  // namespace sheen::simplify
