// The loops of f32 formulas, which ConstEval computes exactly and rounds once.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "src/resolver/const_eval/batch.h"
#include "src/resolver/const_eval/formulas.h"

namespace sheen::resolver {
namespace {

// Between these, no step that is rounded to f32 overflows, or leaves a length of zero.
constexpr double kLargestMagnitude = 0x1p120;
constexpr double kLeastSquare = 0x1p-100;
// No formula has as many as 32 steps, each of which errs by at most 2^-53 of the magnitude.
constexpr double kRelativeError = 0x1p-47;

// GCC and Clang make one instruction of each operation on these.
using TwoDoubles = double __attribute__((vector_size(16)));
using FourDoubles = double __attribute__((vector_size(32)));
using FourFloats = float __attribute__((vector_size(16)));
using FourBits = Word __attribute__((vector_size(16)));

// A double for each of four invocations.
struct Doubles {
  static Doubles Of(FourFloats floats) {
    const auto wide = __builtin_convertvector(floats, FourDoubles);
    return {TwoDoubles{wide[0], wide[1]}, TwoDoubles{wide[2], wide[3]}};
  }
  static Doubles Of(double x) { return {TwoDoubles{x, x}, TwoDoubles{x, x}}; }

  Doubles operator+(const Doubles& b) const { return {low + b.low, high + b.high}; }
  Doubles operator-(const Doubles& b) const { return {low - b.low, high - b.high}; }
  Doubles operator*(const Doubles& b) const { return {low * b.low, high * b.high}; }
  Doubles operator/(const Doubles& b) const { return {low / b.low, high / b.high}; }
  FourFloats Rounded() const {
    return __builtin_convertvector(__builtin_shufflevector(low, high, 0, 1, 2, 3), FourFloats);
  }

  TwoDoubles low;
  TwoDoubles high;
};

// A number that is computed in doubles. Its magnitude is what the formula would give if no terms
// cancelled, and so bounds the error.
struct Estimate {
  static constexpr size_t kWidth = 4;

  static Estimate Of(double x) { return {Doubles::Of(x), Doubles::Of(std::abs(x))}; }
  Estimate operator+(const Estimate& b) const { return {value + b.value, magnitude + b.magnitude}; }
  Estimate operator-(const Estimate& b) const { return {value - b.value, magnitude + b.magnitude}; }
  Estimate operator*(const Estimate& b) const { return {value * b.value, magnitude * b.magnitude}; }
  // No terms cancel in `length`.
  Estimate operator/(const Estimate& length) const {
    return {value / length.value, magnitude / length.value};
  }
  Estimate Sqrt() const {
    const auto root = [](double square, double bound) {
      const bool is_usable = square > kLeastSquare && bound < kLargestMagnitude;
      return is_usable ? std::sqrt(square) : std::numeric_limits<double>::quiet_NaN();
    };
    const Doubles roots = {
        TwoDoubles{root(value.low[0], magnitude.low[0]), root(value.low[1], magnitude.low[1])},
        TwoDoubles{root(value.high[0], magnitude.high[0]), root(value.high[1], magnitude.high[1])}};
    return {roots, magnitude / roots};
  }

  Doubles value;
  Doubles magnitude;
};

// The arguments of the invocations from `first` on.
struct EstimatedArguments {
  const sem::Type* TypeOf(size_t argument) const { return batch.types[argument]; }
  Estimate RealAt(size_t argument, uint32_t lane) const {
    const Word* words = batch.arguments[argument] +
                        (TypeOf(argument)->is_scalar() ? 0 : lane * batch.stride) + first;
    constexpr Word kAllButSign = 0x7fffffff;
    FourBits bits;
    std::memcpy(&bits, words, sizeof bits);
    return {Doubles::Of(std::bit_cast<FourFloats>(bits)),
            Doubles::Of(std::bit_cast<FourFloats>(bits & kAllButSign))};
  }

  const FormulaBatch& batch;
  size_t first;
};

// Rounds each number whose whole interval of error rounds alike. Gives ones for each of the others.
FourBits Settle(const Estimate& estimate, Word* result) {
  const Doubles error = estimate.magnitude * Doubles::Of(kRelativeError);
  const auto low = std::bit_cast<FourBits>((estimate.value - error).Rounded());
  const auto high = std::bit_cast<FourBits>((estimate.value + error).Rounded());
  const auto is_settled = (low == high) & (estimate.magnitude.Rounded() < float{kLargestMagnitude});
  const FourBits doubt = ~std::bit_cast<FourBits>(is_settled);
  const FourBits bits = low | doubt;
  static_assert(kUnsettled == ~Word{0});
  std::memcpy(result, &bits, sizeof bits);
  return doubt;
}

template <typename Formula>
[[gnu::flatten]] bool EstimateLoop(const FormulaBatch& given) {
  const FormulaBatch batch = given;  // A copy, which the compiler can see that no result changes.
  FourBits doubt = {};
  for (uint32_t lane = 0; lane < batch.result_type->lane_count(); ++lane) {
    Word* result = batch.result + lane * batch.stride;
    for (size_t first = 0; first < batch.count; first += Estimate::kWidth) {
      doubt |= Settle(Formula()(EstimatedArguments{batch, first}, lane), result + first);
    }
  }
  return (doubt[0] | doubt[1] | doubt[2] | doubt[3]) == 0;
}

constexpr auto kLength = [](const EstimatedArguments& e, uint32_t /*i*/) {
  return formulas::SquaredLength(e).Sqrt();
};
constexpr auto kDistance = [](const EstimatedArguments& e, uint32_t /*i*/) {
  return formulas::SquaredDistance(e).Sqrt();
};
constexpr auto kNormalize = [](const EstimatedArguments& e, uint32_t i) {
  return e.RealAt(0, i) / kLength(e, i);
};

struct FormulaRow {
  template <typename Formula>
  constexpr FormulaRow(ConstEval::Evaluator evaluator, Formula /*formula*/)
      : operation(evaluator), loop(EstimateLoop<Formula>) {}

  ConstEval::Evaluator operation;
  FormulaLoop loop;
};

constexpr FormulaRow kFormulaRows[] = {
    {&ConstEval::Dot, formulas::kDot},
    {&ConstEval::Cross, formulas::kCross},
    {&ConstEval::MatrixProduct, formulas::kMatrixProduct},
    {&ConstEval::Mix, formulas::kMix},
    {&ConstEval::Fma, formulas::kFma},
    {&ConstEval::Length, kLength},
    {&ConstEval::Distance, kDistance},
    {&ConstEval::Normalize, kNormalize},
};

}  // namespace

FormulaLoop FindFormulaLoop(ConstEval::Evaluator operation, sem::ScalarKind kind) {
  const FormulaRow* row = std::ranges::find(kFormulaRows, operation, &FormulaRow::operation);
  return row != std::end(kFormulaRows) && kind == sem::ScalarKind::kF32 ? row->loop : nullptr;
}

}  // namespace sheen::resolver
