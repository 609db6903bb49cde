// Arithmetic, comparison and logic.
#include <cmath>
#include <cstdint>
#include <functional>

#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/integers.h"
#include "src/resolver/const_eval/kernels.h"

namespace sheen::resolver {
namespace {

int64_t UsableDivisor(Evaluation& e, int64_t dividend, int64_t divisor) {
  if (kernels::HasQuotient(dividend, divisor, MinInt(e.kind()))) return divisor;
  if (e.is_const_expression()) {
    e.Refuse(divisor == 0 ? Evaluation::kZeroDivisor : "the quotient overflows");
  }
  return 1;
}

double UsableDivisor(Evaluation& e, double divisor) {
  if (divisor == 0) e.Refuse(Evaluation::kZeroDivisor);
  return divisor;
}

// The specification's formula, as GPUs compute it. Rounding can make it negative, or above
// `divisor`.
double FloatRemainder(Evaluation& e, double dividend, double divisor) {
  const Stepwise a(e.kind(), dividend);
  const Stepwise b(e.kind(), UsableDivisor(e, divisor));
  const Stepwise remainder = a - b * b.Of(std::trunc((a / b).value()));
  e.CheckSteps(remainder);
  return remainder.value();
}

bool HasLane(Constant vector, bool truth) {
  for (uint32_t i = 0; i < vector.type()->rows; ++i) {
    if (vector.lane(i).as_bool() == truth) return true;
  }
  return false;
}

}  // namespace

Constant ConstEval::Negate(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return sem::IsFloat(e.kind()) ? e.MapFloats(std::negate<double>()) : e.MapInts(Negated);
}

Constant ConstEval::Add(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  if (sem::IsFloat(e.kind())) return e.MapFloats(std::plus());
  return e.MapInts([&](int64_t a, int64_t b) { return e.Add(a, b); });
}

Constant ConstEval::Subtract(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  if (sem::IsFloat(e.kind())) return e.MapFloats(std::minus());
  return e.MapInts([&](int64_t a, int64_t b) { return e.Subtract(a, b); });
}

Constant ConstEval::Multiply(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  if (sem::IsFloat(e.kind())) return e.MapFloats(std::multiplies());
  return e.MapInts([&](int64_t a, int64_t b) { return e.Multiply(a, b); });
}

Constant ConstEval::Divide(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  if (sem::IsFloat(e.kind())) {
    return e.MapFloats([&](double a, double b) { return a / UsableDivisor(e, b); });
  }
  return e.MapInts([&](int64_t a, int64_t b) { return a / UsableDivisor(e, a, b); });
}

Constant ConstEval::Remainder(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  if (sem::IsFloat(e.kind())) {
    return e.MapFloats([&](double a, double b) { return FloatRemainder(e, a, b); });
  }
  return e.MapInts([&](int64_t a, int64_t b) { return a % UsableDivisor(e, a, b); });
}

Constant ConstEval::Equal(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(std::equal_to());
}

Constant ConstEval::NotEqual(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(std::not_equal_to());
}

Constant ConstEval::Less(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(std::less());
}

Constant ConstEval::LessEqual(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(std::less_equal());
}

Constant ConstEval::Greater(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(std::greater());
}

Constant ConstEval::GreaterEqual(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapNumbers(std::greater_equal());
}

Constant ConstEval::Not(const Type* result, Args args) {
  return Evaluation(*this, result, args).MapInts(std::logical_not());
}

Constant ConstEval::All(const Type* result, Args args) {
  return Constant::FromScalar(result, Scalar::Bool(!HasLane(args[0], false)));
}

Constant ConstEval::Any(const Type* result, Args args) {
  return Constant::FromScalar(result, Scalar::Bool(HasLane(args[0], true)));
}

Constant ConstEval::Select(const Type* result, Args args) {
  return Evaluation(*this, result, args).Generate([&](uint32_t i) {
    return args[args[2].lane(i).as_bool() ? 1 : 0].lane(i);
  });
}

}  // namespace sheen::resolver
