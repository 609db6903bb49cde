// Numeric builtins that need no more than arithmetic.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "src/base/float16.h"
#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/formulas.h"
#include "src/resolver/const_eval/integers.h"
#include "src/resolver/const_eval/kernels.h"

namespace sheen::resolver {
namespace {

// Applies a kernel for each member of the result of `frexp` or `modf`.
template <typename First, typename Second>
Constant Split(ConstEval& eval, const sem::Type* result, ConstEval::Args args, First first,
               Second second) {
  const auto member = [&](size_t position, auto kernel) {
    const sem::Member& part = result->structure->members[position];
    return Evaluation(eval, part.type, args).MapFloats(kernel);
  };
  return eval.Construct(result, std::array{member(0, first), member(1, second)});
}

int64_t BinaryExponent(double x) { return x == 0 || !std::isfinite(x) ? 0 : std::ilogb(x) + 1; }

double Scaled(double x, int64_t exponent) {
  constexpr int64_t kBeyondAnyDouble = 4096;
  return std::ldexp(x, static_cast<int>(std::clamp(exponent, -kBeyondAnyDouble, kBeyondAnyDouble)));
}

// t * t * (3 - 2 * t), where t is how far `x` is from the first edge to the second.
RealSurd Smoothed(const Real& edge0, const Real& edge1, const Real& x) {
  const Real gone = x - edge0;
  const Real gap = edge1 - edge0;
  const Stepwise t = (gone.steps / gap.steps).Saturate();
  const Stepwise steps = t * t * (t.Of(3) - t.Of(2) * t);
  const numerics::Exact part = gone.exact * gap.exact.sign();
  const numerics::Exact whole = gap.exact * gap.exact.sign();
  if (part.sign() <= 0) return {steps, {.addend = 0}};
  if ((whole - part).sign() <= 0) return {steps, {.addend = 1}};
  return {steps,
          {.addend = part * part * (3 * whole - 2 * part), .divisor = whole * whole * whole}};
}

}  // namespace

Constant ConstEval::Abs(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  if (sem::IsFloat(e.kind())) return e.MapFloats(kernels::kFloatAbs);
  return e.MapInts([](int64_t x) { return x < 0 ? Negated(x) : x; });
}

Constant ConstEval::Sign(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(kernels::kSign);
}

Constant ConstEval::Min(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(kernels::kMin);
}

Constant ConstEval::Max(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(kernels::kMax);
}

Constant ConstEval::Clamp(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(kernels::kClamp);
}

Constant ConstEval::Saturate(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapFloats(kernels::kSaturate);
}

Constant ConstEval::Step(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapFloats(kernels::kStep);
}

Constant ConstEval::Smoothstep(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapReals(Smoothed);
}

Constant ConstEval::Mix(const Type* result, Args args) {
  return Evaluation(*this, result, args).Compute(formulas::kMix);
}

Constant ConstEval::Fma(const Type* result, Args args) {
  return Evaluation(*this, result, args).Compute(formulas::kFma);
}

Constant ConstEval::Ceil(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapFloats(kernels::kCeil);
}

Constant ConstEval::Floor(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapFloats(kernels::kFloor);
}

Constant ConstEval::Round(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapFloats(kernels::kRound);
}

Constant ConstEval::Trunc(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapFloats(kernels::kTrunc);
}

Constant ConstEval::Fract(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapFloats(kernels::kFract);
}

Constant ConstEval::Modf(const Type* result, Args args) {
  return Split(*this, result, args, [](double x) { return x - std::trunc(x); }, kernels::kTrunc);
}

Constant ConstEval::Frexp(const Type* result, Args args) {
  return Split(
      *this, result, args, [](double x) { return Scaled(x, -BinaryExponent(x)); }, BinaryExponent);
}

Constant ConstEval::Ldexp(const Type* result, Args args) {
  return Evaluation(*this, result, args).Generate([&](uint32_t i) {
    return Scaled(args[0].lane(i).as_float(), args[1].lane(i).as_int());
  });
}

Constant ConstEval::QuantizeToF16(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.MapFloats([&](double x) {
    if (std::abs(x) > kMaxF16) e.Refuse(Evaluation::kOutsideF16);
    return RoundToF16(x);
  });
}

}  // namespace sheen::resolver
