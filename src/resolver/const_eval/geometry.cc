// Vectors and matrices.
#include <bit>
#include <cstdint>

#include "src/resolver/const_eval/evaluation.h"

namespace sheen::resolver {
namespace {

// `size` lanes of an argument, `step` apart: a scalar, a vector, or a column or a row of a matrix.
struct Lanes {
  size_t argument;
  uint32_t size;
  uint32_t first = 0;
  uint32_t step = 1;
};

template <typename Term>
Real SumOf(uint32_t count, Term term) {
  Real sum = term(0);
  for (uint32_t i = 1; i < count; ++i) sum = sum + term(i);
  return sum;
}

Real DotOf(const Evaluation& e, Lanes a, Lanes b) {
  return SumOf(a.size, [&](uint32_t i) {
    return e.RealAt(a.argument, a.first + i * a.step) * e.RealAt(b.argument, b.first + i * b.step);
  });
}

// Of the vector whose lanes `lane` gives. A scalar is not squared, and so cannot overflow.
template <typename Lane>
RealSurd LengthOf(uint32_t size, Lane lane) {
  const Real squares = SumOf(size, [&](uint32_t i) {
    const Real x = lane(i);
    return x * x;
  });
  return {size == 1 ? lane(0).steps : squares.steps.Sqrt(),
          {.factor = 1, .radicand = squares.exact}};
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
  const uint32_t size = args[0].type()->rows;
  if (sem::IsFloat(e.kind())) return e.Give(DotOf(e, {0, size}, {1, size}));
  int64_t sum = 0;
  for (uint32_t i = 0; i < size; ++i) {
    sum = e.Add(sum, e.Multiply(args[0].lane(i).as_int(), args[1].lane(i).as_int()));
  }
  return e.Give(sum);
}

Constant ConstEval::Cross(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.Generate([&](uint32_t i) {
    const uint32_t j = (i + 1) % 3;
    const uint32_t k = (i + 2) % 3;
    return e.RealAt(0, j) * e.RealAt(1, k) - e.RealAt(0, k) * e.RealAt(1, j);
  });
}

Constant ConstEval::Length(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.Give(LengthOf(args[0].type()->rows, [&](uint32_t i) { return e.RealAt(0, i); }));
}

Constant ConstEval::Distance(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.Give(
      LengthOf(args[0].type()->rows, [&](uint32_t i) { return e.RealAt(0, i) - e.RealAt(1, i); }));
}

Constant ConstEval::Normalize(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Real squares = DotOf(e, {0, result->rows}, {0, result->rows});
  const Stepwise length = squares.steps.Sqrt();
  if (length.value() == 0) {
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
  e.CheckSteps(facing.steps);
  return e.MapFloats([&](double normal) { return facing.exact.sign() < 0 ? normal : -normal; });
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
  Evaluation e(*this, result, args);
  // A vector on the left is a row, and one on the right is a column.
  const uint32_t rows = args[0].type()->is_vector() ? 1 : args[0].type()->rows;
  const uint32_t inner = args[1].type()->rows;
  return e.Generate([&](uint32_t i) {
    return DotOf(e, {0, inner, i % rows, rows}, {1, inner, i / rows * inner});
  });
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
