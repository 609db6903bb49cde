// The loops of operations that take each lane alone.
#include "src/resolver/const_eval/batch.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <type_traits>

#include "src/base/float16.h"
#include "src/numerics/elementary.h"
#include "src/resolver/const_eval/kernels.h"

namespace sheen::resolver {
namespace {

using sem::ScalarKind;

// An f32 is computed as a float, which gives what rounding a double would.
template <ScalarKind kKind>
auto FromWord(Word word) {
  if constexpr (kKind == ScalarKind::kF16) {
    return F16FromBits(static_cast<uint16_t>(word));
  } else if constexpr (kKind == ScalarKind::kF32) {
    return std::bit_cast<float>(word);
  } else if constexpr (kKind == ScalarKind::kI32) {
    return std::bit_cast<int32_t>(word);
  } else {
    return word;
  }
}

template <ScalarKind kKind, typename Number>
Word ToWord(Number number) {
  if constexpr (!std::is_floating_point_v<Number>) {
    return static_cast<Word>(number);
  } else if constexpr (kKind == ScalarKind::kF16) {
    return F16ToBits(RoundToF16(number));
  } else {
    return std::bit_cast<Word>(static_cast<float>(number));
  }
}

// With `kIsSecondFixed`, it reads `b` once.
template <ScalarKind kKind, typename Kernel, bool kIsSecondFixed = false>
void Loop(Word* __restrict result, const Word* __restrict a, const Word* __restrict b,
          const Word* __restrict c, size_t count) {
  using Number = decltype(FromWord<kKind>(0));
  const auto compute = [&](size_t i) {
    if constexpr (std::is_invocable_v<Kernel, Number>) {
      return Kernel()(FromWord<kKind>(a[i]));
    } else if constexpr (std::is_invocable_v<Kernel, Number, Number>) {
      return Kernel()(FromWord<kKind>(a[i]), FromWord<kKind>(b[kIsSecondFixed ? 0 : i]));
    } else {
      return Kernel()(FromWord<kKind>(a[i]), FromWord<kKind>(b[i]), FromWord<kKind>(c[i]));
    }
  };
  // At -O2, GCC vectorises only a loop that it can see has no remainder.
  const size_t whole_blocks = count / kBatchBlock * kBatchBlock;
  for (size_t i = 0; i < whole_blocks; ++i) result[i] = ToWord<kKind>(compute(i));
}

struct Loops {
  constexpr BatchLoop Of(ScalarKind kind) const {
    if (sem::IsFloat(kind)) return kind == ScalarKind::kF32 ? f32 : f16;
    return kind == ScalarKind::kI32 ? i32 : u32;
  }
  constexpr Loops operator|(const Loops& integers) const {
    return {f32, f16, integers.i32, integers.u32};
  }

  BatchLoop f32 = nullptr;
  BatchLoop f16 = nullptr;
  BatchLoop i32 = nullptr;
  BatchLoop u32 = nullptr;  // And bool.
};

template <typename Kernel>
constexpr Loops Floats(Kernel /*kernel*/) {
  return {.f32 = Loop<ScalarKind::kF32, Kernel>, .f16 = Loop<ScalarKind::kF16, Kernel>};
}

template <bool kIsSecondFixed = false, typename Kernel>
constexpr Loops Integers(Kernel /*kernel*/) {
  return {.i32 = Loop<ScalarKind::kI32, Kernel, kIsSecondFixed>,
          .u32 = Loop<ScalarKind::kU32, Kernel, kIsSecondFixed>};
}

// Of an operation whose bits do not depend on whether the integers have signs.
template <bool kIsSecondFixed = false, typename Kernel>
constexpr Loops Wrapping(Kernel /*kernel*/) {
  constexpr BatchLoop kLoop = Loop<ScalarKind::kU32, Kernel, kIsSecondFixed>;
  return {.i32 = kLoop, .u32 = kLoop};
}

constexpr Loops Numbers(auto kernel) { return Floats(kernel) | Integers(kernel); }
constexpr Loops Arithmetic(auto kernel) { return Floats(kernel) | Wrapping(kernel); }

template <double (*kFunction)(ScalarKind, double)>
constexpr Loops Elementary() {
  const auto kernel = [](float x) { return kFunction(ScalarKind::kF32, x); };
  return {.f32 = Loop<ScalarKind::kF32, decltype(kernel)>};
}

template <typename Integer>
Integer DivisorOrOne(Integer dividend, Integer divisor) {
  return kernels::HasQuotient(dividend, divisor, std::numeric_limits<Integer>::min()) ? divisor : 1;
}

constexpr auto kQuotient = [](auto a, auto b) { return a / DivisorOrOne(a, b); };
constexpr auto kRemainder = [](auto a, auto b) { return a % DivisorOrOne(a, b); };
constexpr auto kQuotientByShift = [](Word a, Word b) { return a >> std::countr_zero(b); };
constexpr auto kRemainderByMask = [](Word a, Word b) { return a & (b - 1); };
constexpr auto kShiftLeft = [](auto a, auto b) { return a << kernels::WrappedCount(b); };
constexpr auto kShiftRight = [](auto a, auto b) { return a >> kernels::WrappedCount(b); };
constexpr auto kPow = [](float x, float y) { return numerics::Pow(ScalarKind::kF32, x, y); };
constexpr auto kSelect = [](Word f, Word t, Word truth) { return f ^ ((f ^ t) & -truth); };
constexpr BatchLoop kSelectLoop = Loop<ScalarKind::kU32, decltype(kSelect)>;

struct BatchRow {
  ConstEval::Evaluator operation;
  Loops loops;
  Loops with_fixed_second = {};
};

constexpr BatchRow kBatchRows[] = {
    {&ConstEval::Negate, Arithmetic(std::negate())},
    {&ConstEval::Add, Arithmetic(std::plus())},
    {&ConstEval::Subtract, Arithmetic(std::minus())},
    {&ConstEval::Multiply, Arithmetic(std::multiplies())},
    {&ConstEval::Divide, Floats(std::divides()) | Integers(kQuotient)},
    {&ConstEval::Remainder, Integers(kRemainder)},
    {&ConstEval::Equal, Arithmetic(std::equal_to())},
    {&ConstEval::NotEqual, Arithmetic(std::not_equal_to())},
    {&ConstEval::Less, Numbers(std::less())},
    {&ConstEval::LessEqual, Numbers(std::less_equal())},
    {&ConstEval::Greater, Numbers(std::greater())},
    {&ConstEval::GreaterEqual, Numbers(std::greater_equal())},
    {&ConstEval::Not, Wrapping(std::logical_not())},
    {&ConstEval::Complement, Wrapping(std::bit_not())},
    {&ConstEval::And, Wrapping(std::bit_and())},
    {&ConstEval::Or, Wrapping(std::bit_or())},
    {&ConstEval::Xor, Wrapping(std::bit_xor())},
    {&ConstEval::ShiftLeft, Wrapping(kShiftLeft), Wrapping<true>(kShiftLeft)},
    {&ConstEval::ShiftRight, Integers(kShiftRight), Integers<true>(kShiftRight)},
    {&ConstEval::Select, {kSelectLoop, kSelectLoop, kSelectLoop, kSelectLoop}},
    {&ConstEval::Abs, Floats(kernels::kFloatAbs)},
    {&ConstEval::Sign, Floats(kernels::kSign)},
    {&ConstEval::Min, Numbers(kernels::kMin)},
    {&ConstEval::Max, Numbers(kernels::kMax)},
    {&ConstEval::Clamp, Numbers(kernels::kClamp)},
    {&ConstEval::Saturate, Floats(kernels::kSaturate)},
    {&ConstEval::Step, Floats(kernels::kStep)},
    {&ConstEval::Ceil, Floats(kernels::kCeil)},
    {&ConstEval::Floor, Floats(kernels::kFloor)},
    {&ConstEval::Round, Floats(kernels::kRound)},
    {&ConstEval::Trunc, Floats(kernels::kTrunc)},
    {&ConstEval::Fract, Floats(kernels::kFract)},
    {&ConstEval::Sqrt, Floats(kernels::kSqrt)},
    {&ConstEval::InverseSqrt, Elementary<numerics::InverseSqrt>()},
    {&ConstEval::Sin, Elementary<numerics::Sin>()},
    {&ConstEval::Cos, Elementary<numerics::Cos>()},
    {&ConstEval::Tanh, Elementary<numerics::Tanh>()},
    {&ConstEval::Exp, Elementary<numerics::Exp>()},
    {&ConstEval::Exp2, Elementary<numerics::Exp2>()},
    {&ConstEval::Log, Elementary<numerics::Log>()},
    {&ConstEval::Log2, Elementary<numerics::Log2>()},
    {&ConstEval::Pow, {.f32 = Loop<ScalarKind::kF32, decltype(kPow)>}},
};

}  // namespace

BatchLoop FindBatchLoop(ConstEval::Evaluator operation, ScalarKind kind,
                        std::optional<Word> second) {
  if (kind == ScalarKind::kU32 && std::has_single_bit(second.value_or(0))) {
    if (operation == &ConstEval::Divide) return Wrapping<true>(kQuotientByShift).u32;
    if (operation == &ConstEval::Remainder) return Wrapping<true>(kRemainderByMask).u32;
  }
  const BatchRow* row = std::ranges::find(kBatchRows, operation, &BatchRow::operation);
  if (row == std::end(kBatchRows)) return nullptr;
  const BatchLoop quicker = second ? row->with_fixed_second.Of(kind) : nullptr;
  return quicker != nullptr ? quicker : row->loops.Of(kind);
}

}  // namespace sheen::resolver
