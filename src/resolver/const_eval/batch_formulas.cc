// The loops of f32 formulas, which ConstEval computes exactly and rounds once.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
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

// A number of each of four invocations, computed in doubles. Its magnitude is what the formula
// would give if no terms cancelled, and so bounds the error.
struct Estimate {
  static constexpr size_t kWidth = 4;
  struct One {
    double value;
    double magnitude;
  };

  static Estimate From(const auto& make) {
    Estimate made;
#pragma GCC unroll 4
    for (size_t i = 0; i < kWidth; ++i) {
      const One one = make(i);
      made.values[i] = one.value;
      made.magnitudes[i] = one.magnitude;
    }
    return made;
  }

  static Estimate Of(double value) {
    return From([&](size_t /*i*/) { return One{value, std::abs(value)}; });
  }
  Estimate operator+(const Estimate& b) const {
    return From(
        [&](size_t i) { return One{values[i] + b.values[i], magnitudes[i] + b.magnitudes[i]}; });
  }
  Estimate operator-(const Estimate& b) const {
    return From(
        [&](size_t i) { return One{values[i] - b.values[i], magnitudes[i] + b.magnitudes[i]}; });
  }
  Estimate operator*(const Estimate& b) const {
    return From(
        [&](size_t i) { return One{values[i] * b.values[i], magnitudes[i] * b.magnitudes[i]}; });
  }
  // No terms cancel in `length`.
  Estimate operator/(const Estimate& length) const {
    return From([&](size_t i) {
      return One{values[i] / length.values[i], magnitudes[i] / length.values[i]};
    });
  }
  Estimate Sqrt() const {
    return From([&](size_t i) {
      const bool is_usable = values[i] > kLeastSquare && magnitudes[i] < kLargestMagnitude;
      const double root =
          is_usable ? std::sqrt(values[i]) : std::numeric_limits<double>::quiet_NaN();
      return One{root, magnitudes[i] / root};
    });
  }

  std::array<double, kWidth> values;
  std::array<double, kWidth> magnitudes;
};

// The arguments of the invocations from `first` on.
struct EstimatedArguments {
  const sem::Type* TypeOf(size_t argument) const { return batch.types[argument]; }
  Estimate RealAt(size_t argument, uint32_t lane) const {
    const Word* words = batch.arguments[argument] +
                        (TypeOf(argument)->is_scalar() ? 0 : lane * batch.stride) + first;
    return Estimate::From([&](size_t i) {
      const double value = std::bit_cast<float>(words[i]);
      return Estimate::One{value, std::abs(value)};
    });
  }

  const FormulaBatch& batch;
  size_t first;
};

// Rounds each number whose whole interval of error rounds alike. Gives nonzero if any other is
// left.
Word Settle(const Estimate& estimate, Word* __restrict result) {
  Word unsettled = 0;
  for (size_t i = 0; i < Estimate::kWidth; ++i) {
    const double error = estimate.magnitudes[i] * kRelativeError;
    const auto low = std::bit_cast<Word>(static_cast<float>(estimate.values[i] - error));
    const auto high = std::bit_cast<Word>(static_cast<float>(estimate.values[i] + error));
    const bool is_in_range = static_cast<float>(estimate.magnitudes[i]) < float{kLargestMagnitude};
    const Word doubt = (low == high ? 0 : kUnsettled) | (is_in_range ? 0 : kUnsettled);
    result[i] = low | doubt;
    unsettled |= doubt;
  }
  return unsettled;
}

template <typename Formula>
[[gnu::flatten]] bool EstimateLoop(const FormulaBatch& batch) {
  Word unsettled = 0;
  for (uint32_t lane = 0; lane < batch.result_type->lane_count(); ++lane) {
    Word* result = batch.result + lane * batch.stride;
    for (size_t first = 0; first < batch.count; first += Estimate::kWidth) {
      unsettled |= Settle(Formula()(EstimatedArguments{batch, first}, lane), result + first);
    }
  }
  return unsettled == 0;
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
