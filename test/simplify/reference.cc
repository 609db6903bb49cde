#include "test/simplify/reference.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace sheen::simplify {
namespace {

int64_t BitAt(int64_t value, int64_t position) { return value >> position & 1; }

int64_t ReferenceBitRange(Op op, IntType type, std::span<const int64_t> operands) {
  const int64_t offset = std::min<int64_t>(operands.last(2)[0], type.width);
  const int64_t count = std::min(operands.back(), type.width - offset);
  int64_t result = 0;
  for (int64_t i = 0; i < type.width; ++i) {
    if (op == Op::kInsertBits) {
      const bool is_inside = i >= offset && i < offset + count;
      result |= (is_inside ? BitAt(operands[1], i - offset) : BitAt(operands[0], i)) << i;
    } else if (i < count || (type.is_signed && count > 0)) {
      result |= BitAt(operands[0], offset + std::min(i, count - 1)) << i;
    }
  }
  return result;
}

int64_t ReferenceUnary(Op op, IntType type, int64_t a) {
  const uint32_t bits = type.Bits(a);
  const auto length = [](uint64_t value) { return static_cast<int64_t>(std::bit_width(value)); };
  int64_t reversed = 0;
  switch (op) {
    case Op::kNegate:
      return -a;
    case Op::kNot:
    case Op::kComplement:
      return ~a;
    case Op::kAbs:
      return std::abs(a);
    case Op::kSign:
      return (a > 0) - (a < 0);
    case Op::kCountOneBits:
      return std::popcount(bits);
    case Op::kCountLeadingZeros:
      return type.width - length(bits);
    case Op::kCountTrailingZeros:
      return bits == 0 ? type.width : std::countr_zero(bits);
    case Op::kFirstLeadingBit:
      return length(static_cast<uint64_t>(a < 0 ? ~a : a)) - 1;
    case Op::kFirstTrailingBit:
      return bits == 0 ? -1 : std::countr_zero(bits);
    case Op::kReverseBits:
      for (int i = 0; i < type.width; ++i) reversed = reversed << 1 | BitAt(a, i);
      return reversed;
    case Op::kConvert:
      return type == kBoolType ? a != 0 : a;
    default:
      std::abort();
  }
}

int64_t ReferenceBinary(Op op, IntType type, int64_t a, int64_t b) {
  // clang-format off
  switch (op) {
    case Op::kAdd: return a + b;
    case Op::kSubtract: return a - b;
    case Op::kMultiply: return type.Bits(a) * type.Bits(b) + int64_t{0};
    case Op::kDivide: return b == 0 ? a : a / b;
    case Op::kRemainder: return b == 0 ? 0 : a % b;
    case Op::kAnd: return a & b;
    case Op::kOr: return a | b;
    case Op::kXor: return a ^ b;
    case Op::kShiftLeft: return a << b % type.width;
    case Op::kShiftRight: return a >> b % type.width;
    case Op::kEqual: return a == b;
    case Op::kNotEqual: return a != b;
    case Op::kLess: return a < b;
    case Op::kLessEqual: return a <= b;
    case Op::kGreater: return a > b;
    case Op::kGreaterEqual: return a >= b;
    case Op::kMin: return std::min(a, b);
    case Op::kMax: return std::max(a, b);
    default: std::abort();
  }
  // clang-format on
}

}  // namespace

std::vector<Signature> SignaturesOf(IntType type) {
  using enum Op;
  std::vector<Signature> all;
  for (const Op op : {kAnd, kOr}) all.push_back({op, type, {type, type}});
  for (const Op op : {kEqual, kNotEqual}) all.push_back({op, kBoolType, {type, type}});
  if (type == kBoolType) {
    all.push_back({kNot, type, {type}});
    return all;
  }
  const IntType count = IntType{type.width, false};
  for (const Op op : {kComplement, kAbs, kCountOneBits, kCountLeadingZeros, kCountTrailingZeros,
                      kFirstLeadingBit, kFirstTrailingBit, kReverseBits}) {
    all.push_back({op, type, {type}});
  }
  if (type.is_signed) all.insert(all.end(), {{kNegate, type, {type}}, {kSign, type, {type}}});
  for (const Op op : {kAdd, kSubtract, kMultiply, kDivide, kRemainder, kXor, kMin, kMax}) {
    all.push_back({op, type, {type, type}});
  }
  for (const Op op : {kLess, kLessEqual, kGreater, kGreaterEqual}) {
    all.push_back({op, kBoolType, {type, type}});
  }
  for (const Op op : {kShiftLeft, kShiftRight}) all.push_back({op, type, {type, count}});
  all.insert(all.end(), {{kClamp, type, {type, type, type}},
                         {kExtractBits, type, {type, count, count}},
                         {kInsertBits, type, {type, type, count, count}},
                         {kConvert, {type.width, !type.is_signed}, {type}},
                         {kConvert, kBoolType, {type}},
                         {kConvert, type, {kBoolType}}});
  return all;
}

int64_t Reference(Op op, IntType result, std::span<const int64_t> operands) {
  if (operands.size() == 1) return result.Wrap(ReferenceUnary(op, result, operands[0]));
  if (operands.size() == 2)
    return result.Wrap(ReferenceBinary(op, result, operands[0], operands[1]));
  if (op == Op::kSelect) return operands[static_cast<size_t>(operands[2])];
  if (op == Op::kClamp) return std::min(std::max(operands[0], operands[1]), operands[2]);
  return result.Wrap(ReferenceBitRange(op, result, operands));
}

int64_t RandomInteger(IntType type, std::mt19937_64& random) {
  const auto below = [&](uint64_t limit) { return static_cast<int64_t>(random() % limit); };
  const int64_t power = int64_t{1} << below(type.width + 1);
  const int64_t nudge = below(5) - 2;
  const int64_t choices[] = {nudge, below(34), power + nudge, type.max() + nudge, below(power)};
  const int64_t value = choices[below(5)];
  return type.Wrap(below(6) == 0 ? -value : value);
}

}  // namespace sheen::simplify
