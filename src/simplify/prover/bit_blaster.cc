#include "src/simplify/prover/bit_blaster.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "src/simplify/facts/orders.h"

namespace sheen::simplify {
namespace {

constexpr size_t kMaxGates = 200'000;

size_t BitCount(sem::ScalarKind kind) {
  return sem::IsFloat(kind) ? BitBlaster::kWordBits + 1 : ToIntType(kind).width;
}

}  // namespace

BitBlaster::BitBlaster(Simplifier& simplifier, Goals goals, Values variables)
    : simplifier_(simplifier), words_(simplifier.graph().size()) {
  std::vector<ValueId> values(variables.begin(), variables.end());
  std::ranges::copy(Cone(simplifier.graph(), goals), std::back_inserter(values));
  for (const ValueId id : values) {
    const Node& node = simplifier[id];
    const sem::ScalarKind kind = FactKind(node.type);
    Word& word = words_[node.canonical.index()];
    if (!node.type->is_scalar() || kind == sem::ScalarKind::kNone || !word.empty()) continue;
    word = Encode(node);
    if (word.empty()) word = circuit_.Input(BitCount(kind));
    Constrain(word, simplifier.FactsOf(id));
    is_too_large_ = circuit_.gate_count() > kMaxGates;
    if (is_too_large_) return;
  }
  for (const Goal& goal : goals) circuit_.Require((*this)[goal.condition][0] ^ !goal.truth);
}

std::optional<bool> BitBlaster::Solve(int64_t steps) {
  return is_too_large_ ? std::nullopt : circuit_.solver().Solve(steps);
}

sem::Scalar BitBlaster::Read(ValueId variable) const {
  const sem::ScalarKind kind = simplifier_[variable].type->scalar;
  const int64_t bits = circuit_.Read((*this)[variable]);
  return sem::IsFloat(kind) ? FloatOfRank(kind, static_cast<int32_t>(bits))
                            : sem::Scalar::Int(ToIntType(kind).Wrap(bits));
}

void BitBlaster::Exclude(ValueId variable, sem::Scalar value) {
  const Word& word = (*this)[variable];
  circuit_.Require(!circuit_.Equal(word, Circuit::Constant(value.as_int(), word.size())));
}

// Facts make the circuit smaller, and are all that is known of some values.
void BitBlaster::Constrain(Word& word, const Facts& facts) {
  if (facts.is_impossible()) return circuit_.Require(Circuit::kFalse);
  if (facts.is_float()) return ConstrainFloat(word, facts.real);
  const IntFacts& known = facts.integer;
  for (size_t i = 0; i < word.size(); ++i) {
    if (((known.zeros | known.ones) >> i & 1) == 0) continue;
    const bool is_clear = (known.zeros >> i & 1) != 0;
    circuit_.Require(std::exchange(word[i], Circuit::kTrue ^ is_clear) ^ is_clear);
  }
  if (known.type == kBoolType) return;
  circuit_.Require(!circuit_.Less(word, Number(known.min), known.type.is_signed));
  circuit_.Require(!circuit_.Less(Number(known.max), word, known.type.is_signed));
}

Word BitBlaster::Encode(const Node& node) {
  const sem::ScalarKind kind = node.type->scalar;
  if (node.op == Op::kConstant) {
    return sem::IsFloat(kind) ? FloatConstant(node.data.scalar.as_float())
                              : Circuit::Constant(node.data.scalar.as_int(), BitCount(kind));
  }
  const auto is_missing = [&](ValueId id) { return (*this)[id].empty(); };
  if (node.operands.empty() || std::ranges::any_of(node.operands, is_missing)) return {};
  const Values operands = node.operands;
  if (IsComparison(node.op)) return {EncodeComparison(node)};
  if (node.op == Op::kSelect) {
    return circuit_.Select((*this)[operands[0]], (*this)[operands[1]], (*this)[operands[2]][0]);
  }
  const sem::ScalarKind from = simplifier_[operands[0]].type->scalar;
  if (sem::IsFloat(kind) || sem::IsFloat(from)) {
    return kind == from ? EncodeFloat(node) : EncodeFloatConversion(node, from);
  }
  if (node.op != Op::kConvert && node.op != Op::kBitcast) {
    return EncodeInteger(node, kind == sem::ScalarKind::kI32);
  }
  Word word = (*this)[operands[0]];
  if (kind == sem::ScalarKind::kBool) return {circuit_.Any(word)};
  word.resize(kWordBits, Circuit::kFalse);
  return word;
}

Literal BitBlaster::EncodeComparison(const Node& node) {
  Word a = (*this)[node.operands[0]];
  Word b = (*this)[node.operands[1]];
  const sem::ScalarKind kind = simplifier_[node.operands[0]].type->scalar;
  Literal is_unordered = Circuit::kFalse;
  if (sem::IsFloat(kind)) {
    is_unordered = circuit_.Or(a.back(), b.back());
    a.pop_back();
    b.pop_back();
  }
  if (node.op == Op::kEqual || node.op == Op::kNotEqual) {
    return circuit_.And(circuit_.Equal(a, b), !is_unordered) ^ (node.op == Op::kNotEqual);
  }
  if (node.op == Op::kGreater || node.op == Op::kLessEqual) std::swap(a, b);
  const bool allows_equal = (OrdersWhere(node.op, true) & kSame) != 0;
  return circuit_.And(circuit_.Less(a, b, kind != sem::ScalarKind::kU32) ^ allows_equal,
                      !is_unordered);
}

Word BitBlaster::EncodeInteger(const Node& node, bool is_signed) {
  const Word& a = (*this)[node.operands[0]];
  const Word& b = (*this)[node.operands[node.operands.size() > 1 ? 1 : 0]];
  const Literal sign = is_signed ? a.back() : Circuit::kFalse;
  switch (Eager(node.op)) {
    case Op::kNegate:
      return circuit_.NegateIf(a, Circuit::kTrue);
    case Op::kNot:
    case Op::kComplement:
      return Circuit::Not(a);
    case Op::kAdd:
      return circuit_.Add(a, b);
    case Op::kSubtract:
      return circuit_.Subtract(a, b);
    case Op::kMultiply:
      return circuit_.Multiply(a, b);
    case Op::kDivide:
    case Op::kRemainder:
      return EncodeDivision(node.op, a, b, is_signed);
    case Op::kAnd:
      return circuit_.Bitwise(&Circuit::And, a, b);
    case Op::kOr:
      return circuit_.Bitwise(&Circuit::Or, a, b);
    case Op::kXor:
      return circuit_.Bitwise(&Circuit::Xor, a, b);
    case Op::kShiftLeft:
      return circuit_.ShiftLeft(a, b);
    case Op::kShiftRight:
      return circuit_.ShiftRight(a, b, sign);
    case Op::kAbs:
      return circuit_.NegateIf(a, sign);
    case Op::kSign: {
      Word word(kWordBits, sign);
      word[0] = circuit_.Any(a);
      return word;
    }
    case Op::kMin:
      return circuit_.Min(a, b, is_signed);
    case Op::kMax:
      return circuit_.Max(a, b, is_signed);
    case Op::kClamp:
      return circuit_.Min(circuit_.Max(a, b, is_signed), (*this)[node.operands[2]], is_signed);
    default:
      return EncodeBitBuiltin(node, is_signed);
  }
}

Word BitBlaster::EncodeBitBuiltin(const Node& node, bool is_signed) {
  Word a = (*this)[node.operands[0]];
  switch (node.op) {
    case Op::kCountOneBits:
      return circuit_.CountOnes(a);
    case Op::kCountLeadingZeros:
      return circuit_.CountTrailingZeros({a.rbegin(), a.rend()});
    case Op::kCountTrailingZeros:
      return circuit_.CountTrailingZeros(a);
    case Op::kFirstLeadingBit:
      if (is_signed) a = circuit_.Select(a, Circuit::Not(a), a.back());
      return circuit_.Subtract(Number(kWordBits - 1),
                               circuit_.CountTrailingZeros({a.rbegin(), a.rend()}));
    case Op::kFirstTrailingBit:
      return circuit_.Select(Number(-1), circuit_.CountTrailingZeros(a), circuit_.Any(a));
    case Op::kReverseBits:
      return {a.rbegin(), a.rend()};
    case Op::kExtractBits:
    case Op::kInsertBits:
      return EncodeBitRange(node, is_signed);
    default:
      return {};
  }
}

Word BitBlaster::EncodeDivision(Op op, const Word& a, const Word& b, bool is_signed) {
  const Literal a_sign = is_signed ? a.back() : Circuit::kFalse;
  const Literal b_sign = is_signed ? b.back() : Circuit::kFalse;
  const Word dividend = circuit_.NegateIf(a, a_sign);
  const auto [quotient, remainder] = circuit_.Divide(dividend, circuit_.NegateIf(b, b_sign));
  const Word result = op == Op::kDivide ? circuit_.NegateIf(quotient, circuit_.Xor(a_sign, b_sign))
                                        : circuit_.NegateIf(remainder, a_sign);
  return circuit_.Select(op == Op::kDivide ? a : Number(0), result, circuit_.Any(b));
}

// The range is moved to the top of the word, which drops what is above it, and then back down.
Word BitBlaster::EncodeBitRange(const Node& node, bool is_signed) {
  const Word& a = (*this)[node.operands[0]];
  const Values range = node.operands.last(2);
  const Word offset = circuit_.Min((*this)[range[0]], Number(kWordBits), false);
  const Word room = circuit_.Subtract(Number(kWordBits), offset);
  const Word count = circuit_.Min((*this)[range[1]], room, false);
  const Word above = circuit_.Subtract(room, count);
  const Word spare = circuit_.Subtract(Number(kWordBits), count);
  const Literal has_bits = circuit_.Any(count);
  if (node.op == Op::kExtractBits) {
    const Word top = circuit_.ShiftLeft(a, above);
    const Word field = circuit_.ShiftRight(top, spare, is_signed ? top.back() : Circuit::kFalse);
    return circuit_.Select(Number(0), field, has_bits);
  }
  const Word mask =
      circuit_.ShiftRight(circuit_.ShiftLeft(Number(-1), spare), above, Circuit::kFalse);
  Word result = circuit_.ShiftLeft((*this)[node.operands[1]], offset);
  for (size_t i = 0; i < kWordBits; ++i) {
    result[i] = circuit_.Select(a[i], result[i], circuit_.And(mask[i], has_bits));
  }
  return result;
}

}  // namespace sheen::simplify
