#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "src/resolver/const_eval/const_eval.h"
#include "src/resolver/const_eval/real.h"
#include "src/sem/constant.h"

namespace sheen::resolver {

using sem::Constant;
using sem::Scalar;
using sem::ScalarKind;

// One use of an operator or a builtin. It lifts a scalar kernel over lanes, fits each result to
// the result's type, and words any failure.
class Evaluation {
 public:
  Evaluation(ConstEval& eval, const sem::Type* result, ConstEval::Args args)
      : eval_(eval), result_(result), args_(args) {}

  // Of the first argument.
  ScalarKind kind() const { return args_[0].type()->scalar; }
  const sem::Type* TypeOf(size_t argument) const { return args_[argument].type(); }
  bool can_fail() const { return eval_.semantics_ != ConstEval::Semantics::kExecution; }
  bool is_const_expression() const {
    return eval_.semantics_ == ConstEval::Semantics::kConstExpression;
  }

  // A kernel takes one lane of each argument, and returns anything that Set takes.
  template <typename Kernel>
  Constant MapInts(Kernel kernel) {
    return Map<int64_t>(kernel);
  }
  template <typename Kernel>
  Constant MapFloats(Kernel kernel) {
    return Map<double>(kernel);
  }
  template <typename Kernel>
  Constant MapNumbers(Kernel kernel) {
    return sem::IsFloat(kind()) ? MapFloats(kernel) : MapInts(kernel);
  }
  template <typename Kernel>
  Constant MapReals(Kernel kernel) {
    return Map<Real>(kernel);
  }
  // The kernel takes the index of a lane of the result.
  template <typename Kernel>
  Constant Generate(Kernel kernel) {
    for (uint32_t i = 0; i < result_->lane_count(); ++i) Set(i, kernel(i));
    return Finish();
  }

  // The formula is one of formulas.h.
  template <typename Formula>
  Constant Compute(Formula formula) {
    return Generate([&](uint32_t i) { return formula(*this, i); });
  }

  // A scalar result.
  template <typename Value>
  Constant Give(const Value& value) {
    Set(0, value);
    return Finish();
  }

  Real RealAt(size_t argument, uint32_t lane) const { return At<Real>(argument, lane); }

  // Abstract integers overflow, and concrete ones wrap.
  int64_t Add(int64_t a, int64_t b) { return Unless(__builtin_add_overflow(a, b, &a), a); }
  int64_t Subtract(int64_t a, int64_t b) { return Unless(__builtin_sub_overflow(a, b, &a), a); }
  int64_t Multiply(int64_t a, int64_t b) { return Unless(__builtin_mul_overflow(a, b, &a), a); }

  // Makes the evaluation fail, if it can. A kernel may return the result, which is zero.
  int64_t Refuse(std::string_view reason) {
    if (refusal_.empty() && can_fail()) refusal_ = reason;
    return 0;
  }
  // Makes the evaluation fail if a formula overflowed on the way.
  bool CheckSteps(Stepwise steps) {
    if (steps.overflowed()) Refuse("a step of the computation overflows");
    return !steps.overflowed();
  }
  // Fails at once. An argument that is not known is shown as `_`.
  Constant Fail(std::string_view reason);

  static constexpr std::string_view kOverflow = "the result overflows";
  static constexpr std::string_view kZeroDivisor = "the divisor is zero";
  static constexpr std::string_view kOutsideF16 = "the argument is outside the range of 'f16'";

 private:
  template <typename Lane>
  Lane At(size_t argument, uint32_t index) const {
    const Scalar lane = args_[argument].lane(index);
    if constexpr (std::is_same_v<Lane, int64_t>) {
      return lane.as_int();
    } else if constexpr (std::is_same_v<Lane, double>) {
      return lane.as_float();
    } else {
      const Stepwise steps(kind(), lane.as_float());
      return Real{steps, steps.overflowed() ? 0 : lane.as_float()};
    }
  }

  template <typename Lane, typename Kernel>
  Constant Map(Kernel kernel) {
    return Generate([&](uint32_t i) {
      if constexpr (std::is_invocable_v<Kernel, Lane>) {
        return kernel(At<Lane>(0, i));
      } else if constexpr (std::is_invocable_v<Kernel, Lane, Lane>) {
        return kernel(At<Lane>(0, i), At<Lane>(1, i));
      } else {
        return kernel(At<Lane>(0, i), At<Lane>(1, i), At<Lane>(2, i));
      }
    });
  }

  int64_t Unless(bool overflowed, const int64_t& value) {
    return overflowed && kind() == ScalarKind::kAbstractInt ? Refuse(kOverflow) : value;
  }

  void Set(uint32_t index, Scalar value) { lanes_[index] = value; }
  void Set(uint32_t index, bool value) { lanes_[index] = Scalar::Bool(value); }
  // Wraps.
  void Set(uint32_t index, int64_t value);
  // Each rounds to nearest, and refuses what is not finite.
  void Set(uint32_t index, double value);
  void Set(uint32_t index, const Real& value);
  void Set(uint32_t index, const RealSurd& value);
  Constant Finish();

  ConstEval& eval_;
  const sem::Type* result_;
  ConstEval::Args args_;
  std::string_view refusal_;
  std::array<Scalar, 16> lanes_;
};

}  // namespace sheen::resolver
