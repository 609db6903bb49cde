// Bitwise operators and builtins.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>

#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/integers.h"
#include "src/resolver/const_eval/kernels.h"

namespace sheen::resolver {
namespace {

constexpr int64_t kWordBits = 32;

uint32_t LowWord(int64_t value) { return static_cast<uint32_t>(value); }

// An abstract integer has no width to wrap at.
int64_t ShiftCount(ScalarKind kind, int64_t count) {
  return kind == ScalarKind::kAbstractInt ? std::min<int64_t>(count, 63)
                                          : kernels::WrappedCount(count);
}

// The bits that `extractBits` and `insertBits` select, by their last two arguments.
struct BitRange {
  explicit BitRange(ConstEval::Args args)
      : offset(std::min(args.last(2)[0].scalar().as_int(), kWordBits)),
        count(std::min(args.back().scalar().as_int(), kWordBits - offset)) {}

  int64_t offset;
  int64_t count;
};

}  // namespace

Constant ConstEval::Complement(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts(std::bit_not());
}

Constant ConstEval::And(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts(std::bit_and());
}

Constant ConstEval::Or(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts(std::bit_or());
}

Constant ConstEval::Xor(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts(std::bit_xor());
}

Constant ConstEval::ShiftLeft(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.MapInts([&](int64_t x, int64_t given) {
    const int64_t count = ShiftCount(e.kind(), given);
    const int64_t shifted = WrapTo(e.kind(), x << count);
    const bool loses_bits = shifted >> count != x || (count != given && x != 0);
    return loses_bits && e.is_const_expression() ? e.Refuse(Evaluation::kOverflow) : shifted;
  });
}

Constant ConstEval::ShiftRight(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.MapInts([&](int64_t x, int64_t count) { return x >> ShiftCount(e.kind(), count); });
}

Constant ConstEval::CountLeadingZeros(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts([](int64_t x) -> int64_t {
    return std::countl_zero(LowWord(x));
  });
}

Constant ConstEval::CountTrailingZeros(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts([](int64_t x) -> int64_t {
    return std::countr_zero(LowWord(x));
  });
}

Constant ConstEval::CountOneBits(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts([](int64_t x) -> int64_t {
    return std::popcount(LowWord(x));
  });
}

Constant ConstEval::FirstLeadingBit(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts([](int64_t x) {
    return kWordBits - 1 - std::countl_zero(LowWord(x < 0 ? ~x : x));
  });
}

Constant ConstEval::FirstTrailingBit(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts([](int64_t x) -> int64_t {
    return x == 0 ? -1 : std::countr_zero(LowWord(x));
  });
}

Constant ConstEval::ExtractBits(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const BitRange range(args);
  return e.MapInts([&](int64_t x) {
    return BitField(x, range.offset, range.count, e.kind() == ScalarKind::kI32);
  });
}

Constant ConstEval::InsertBits(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const BitRange range(args);
  const int64_t mask = ((int64_t{1} << range.count) - 1) << range.offset;
  return e.MapInts(
      [&](int64_t x, int64_t bits) { return (x & ~mask) | (bits << range.offset & mask); });
}

Constant ConstEval::ReverseBits(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts([](int64_t x) {
    int64_t reversed = 0;
    for (int64_t i = 0; i < kWordBits; ++i) reversed = reversed << 1 | (x >> i & 1);
    return reversed;
  });
}

}  // namespace sheen::resolver
