#include <algorithm>
#include <bit>

#include "src/simplify/facts/int_transfer.h"
#include "src/simplify/facts/modular.h"

namespace sheen::simplify {
namespace {

IntFacts Bitwise(Op op, const IntFacts& a, const IntFacts& b) {
  IntFacts result = IntFacts::Any(a.type);
  if (op == Op::kAnd) {
    result.zeros = a.zeros | b.zeros;
    result.ones = a.ones & b.ones;
    if (a.min >= 0) result.max = a.max;
    if (b.min >= 0) result.max = std::min(result.max, b.max);
  } else if (op == Op::kOr) {
    result.zeros = a.zeros & b.zeros;
    result.ones = a.ones | b.ones;
    if (a.min >= 0 && b.min >= 0) {
      result.min = std::max(a.min, b.min);
      result.max = std::min(result.max, a.max + b.max);
    }
  } else {
    result.zeros = (a.zeros & b.zeros) | (a.ones & b.ones);
    result.ones = (a.zeros & b.ones) | (a.ones & b.zeros);
  }
  return Sharpen(result);
}

IntFacts ShiftedLeft(const IntFacts& a, int64_t count) {
  return Meet(Scale(a, int64_t{1} << count),
              IntFacts::WithBits(a.type, a.zeros << count, a.ones << count));
}

// Wrap extends the sign bit of a mask as the shift extends that of the value.
IntFacts ShiftedRight(const IntFacts& a, int64_t count) {
  const IntType type = a.type;
  IntFacts result = {type, a.min >> count, a.max >> count};
  result.zeros = type.Bits(type.Wrap(a.zeros) >> count);
  result.ones = type.Bits(type.Wrap(a.ones) >> count);
  if (FloorMod(a.modulus, int64_t{1} << count) == 0) {
    result.modulus = a.modulus >> count;
    result.remainder = a.remainder >> count;
  }
  return Sharpen(result);
}

// A shift uses only the low bits of its count.
IntFacts Shifted(Op op, const IntFacts& a, const IntFacts& count) {
  const IntFacts used = Bitwise(Op::kAnd, count, IntFacts::Exactly(count.type, a.type.width - 1));
  IntFacts result = IntFacts::Impossible(a.type);
  for (int64_t n = used.min; n <= used.max && !result.is_any(); ++n) {
    if (!used.Allows(n)) continue;
    result = Join(result, op == Op::kShiftLeft ? ShiftedLeft(a, n) : ShiftedRight(a, n));
  }
  return result;
}

uint32_t ReversedBits(uint32_t bits, int width) {
  uint32_t result = 0;
  for (int i = 0; i < width; ++i) result |= ((bits >> i) & 1) << (width - 1 - i);
  return result;
}

struct BitRange {
  int64_t offset;
  int64_t count;
};

// As extractBits and insertBits cut a range that is too long.
BitRange CutRange(IntType type, int64_t offset, int64_t count) {
  offset = std::min<int64_t>(offset, type.width);
  return {offset, std::min(count, type.width - offset)};
}

IntFacts Extracted(const IntFacts& a, const IntFacts& offset, const IntFacts& count) {
  const auto [first, most] = CutRange(a.type, offset.min, count.max);
  if (most == 0) return IntFacts::Exactly(a.type, 0);
  if (offset.is_constant() && count.is_constant()) {
    return ShiftedRight(ShiftedLeft(a, a.type.width - first - most), a.type.width - most);
  }
  const IntType field = {static_cast<uint8_t>(most), a.type.is_signed};
  return IntFacts::Between(a.type, field.min(), field.max());
}

IntFacts Inserted(IntOperands operands) {
  const IntFacts& a = operands[0];
  if (!operands[2].is_constant() || !operands[3].is_constant()) return IntFacts::Any(a.type);
  const auto [offset, count] = CutRange(a.type, operands[2].min, operands[3].min);
  if (count == 0) return a;
  const uint32_t field = LowBits(count) << offset;
  return IntFacts::WithBits(a.type, (a.zeros & ~field) | (operands[1].zeros << offset & field),
                            (a.ones & ~field) | (operands[1].ones << offset & field));
}

// firstLeadingBit and firstTrailingBit give a position, or all ones if there is none.
IntFacts Position(IntType type, int min, int max, bool may_be_none) {
  const IntFacts found = IntFacts::Between(type, std::max(min, 0), max);
  return may_be_none ? Join(found, IntFacts::Exactly(type, type.Wrap(-1))) : found;
}

IntFacts Counted(Op op, const IntFacts& a) {
  const IntType type = a.type;
  const int width = type.width;
  const uint32_t possible = type.mask() & ~a.zeros;
  const auto top = [](uint32_t bits) { return static_cast<int>(std::bit_width(bits)); };
  const auto bottom = [&](uint32_t bits) { return std::min(std::countr_zero(bits), width); };
  const int least_top = top(a.min > 0 ? type.Bits(a.min) : a.ones);
  switch (op) {
    case Op::kCountOneBits:
      return IntFacts::Between(type, std::max(std::popcount(a.ones), a.Allows(0) ? 0 : 1),
                               std::popcount(possible));
    case Op::kCountLeadingZeros:
      return IntFacts::Between(type, width - top(possible), width - least_top);
    case Op::kCountTrailingZeros:
      return IntFacts::Between(type, bottom(possible),
                               std::min(bottom(a.ones), a.Allows(0) ? width : top(possible) - 1));
    case Op::kFirstLeadingBit:
      if (a.min < 0) return Position(type, 0, width - 2, true);
      return Position(type, least_top - 1, top(possible) - 1, a.Allows(0));
    default:
      return Position(type, bottom(possible), std::min(bottom(a.ones), top(possible) - 1),
                      a.Allows(0));
  }
}

}  // namespace

IntFacts TransferBits(Op op, IntType result, IntOperands operands) {
  const IntFacts& a = operands[0];
  switch (Eager(op)) {
    case Op::kAnd:
    case Op::kOr:
    case Op::kXor:
      return Bitwise(Eager(op), a, operands[1]);
    case Op::kShiftLeft:
    case Op::kShiftRight:
      return Shifted(op, a, operands[1]);
    case Op::kCountOneBits:
    case Op::kCountLeadingZeros:
    case Op::kCountTrailingZeros:
    case Op::kFirstLeadingBit:
    case Op::kFirstTrailingBit:
      return Counted(op, a);
    case Op::kReverseBits:
      return IntFacts::WithBits(result, ReversedBits(a.zeros, result.width),
                                ReversedBits(a.ones, result.width));
    case Op::kExtractBits:
      return Extracted(a, operands[1], operands[2]);
    case Op::kInsertBits:
      return Inserted(operands);
    default:
      return IntFacts::Any(result);
  }
}

}  // namespace sheen::simplify
