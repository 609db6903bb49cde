// Vectors and matrices.
#include <bit>
#include <cstdint>

#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/formulas.h"

namespace sheen::resolver {
namespace {

using formulas::DotOf;

// The length of a vector whose first lane is `first`. A scalar is not squared, and so cannot
// overflow.
RealSurd LengthOf(const sem::Type* type, const Real& first, const Real& squared) {
  return {type->is_scalar() ? first.steps.Abs() : squared.steps.Sqrt(),
          {.factor = 1, .radicand = squared.exact}};
}

// Of the square made of the last columns and the `rows`, which has a bit for each.
Real Minor(const Evaluation& e, uint32_t size, uint32_t rows) {
  const uint32_t column = size - static_cast<uint32_t>(std::popcount(rows));
  if (column == size - 1)
    return e.RealAt(0, column * size + static_cast<uint32_t>(std::countr_zero(rows)));
  Real sum = {{e.kind(), 0}, 0};
  bool adds = true;
  for (uint32_t row = 0; row < size; ++row) {
    if ((rows >> row & 1) == 0) continue;
    const Real term = e.RealAt(0, column * size + row) * Minor(e, size, rows ^ 1U << row);
    sum = adds ? sum + term : sum - term;
    adds = !adds;
  }
  return sum;
}

}  // namespace

Constant ConstEval::Dot(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  if (sem::IsFloat(e.kind())) return e.Compute(formulas::kDot);
  int64_t sum = 0;
  for (uint32_t i = 0; i < e.TypeOf(0)->rows; ++i) {
    sum = e.Add(sum, e.Multiply(args[0].lane(i).as_int(), args[1].lane(i).as_int()));
  }
  return e.Give(sum);
}

Constant ConstEval::Cross(const Type* result, Args args) {
  return Evaluation(*this, result, args).Compute(formulas::kCross);
}

Constant ConstEval::Length(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.Give(LengthOf(e.TypeOf(0), e.RealAt(0, 0), formulas::SquaredLength(e)));
}

Constant ConstEval::Distance(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.Give(
      LengthOf(e.TypeOf(0), e.RealAt(0, 0) - e.RealAt(1, 0), formulas::SquaredDistance(e)));
}

Constant ConstEval::Normalize(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Real squares = formulas::SquaredLength(e);
  const Stepwise length = squares.steps.Sqrt();
  if (length.value() == 0 && e.can_fail()) {
    return e.Fail(squares.exact.sign() == 0 ? "the length is zero"
                                            : "the length underflows to zero");
  }
  return e.MapReals([&](const Real& x) -> RealSurd {
    return {x.steps / length,
            {.factor = x.exact, .radicand = squares.exact, .divisor = squares.exact}};
  });
}

Constant ConstEval::FaceForward(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Real facing = DotOf(e, {1, result->rows}, {2, result->rows});
  const bool is_negative =
      e.CheckSteps(facing.steps) ? facing.exact.sign() < 0 : facing.steps.value() < 0;
  return e.MapFloats([&](double normal) { return is_negative ? normal : -normal; });
}

Constant ConstEval::Reflect(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Real along = DotOf(e, {1, result->rows}, {0, result->rows});
  const Real twice = along.Of(2) * along;
  return e.MapReals(
      [&](const Real& incident, const Real& normal) { return incident - twice * normal; });
}

Constant ConstEval::Refract(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Real along = DotOf(e, {1, result->rows}, {0, result->rows});
  const Real ratio = e.RealAt(2, 0);
  const Real k = ratio.Of(1) - ratio * ratio * (ratio.Of(1) - along * along);
  const Real bend = ratio * along;
  return e.MapReals([&](const Real& incident, const Real& normal) -> RealSurd {
    if (k.exact.sign() < 0) return {k.steps, {.addend = 0}};
    const Real scaled = ratio * incident;
    return {scaled.steps - (bend.steps + k.steps.Sqrt()) * normal.steps,
            {scaled.exact - bend.exact * normal.exact, -normal.exact, k.exact}};
  });
}

Constant ConstEval::MatrixProduct(const Type* result, Args args) {
  return Evaluation(*this, result, args).Compute(formulas::kMatrixProduct);
}

Constant ConstEval::Transpose(const Type* result, Args args) {
  return Evaluation(*this, result, args).Generate([&](uint32_t i) {
    return args[0].lane(i % result->rows * result->columns + i / result->rows);
  });
}

Constant ConstEval::Determinant(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const uint32_t size = args[0].type()->rows;
  return e.Give(Minor(e, size, (1U << size) - 1));
}

}  // namespace sheen::resolver
