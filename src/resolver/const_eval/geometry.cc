// Vectors and matrices.
#include <array>
#include <bit>
#include <cstdint>

#include "src/resolver/const_eval/evaluation.h"

namespace sheen::resolver {
namespace {

// A scalar or a vector in a formula.
struct RealVector {
  // `size` lanes of an argument, `step` apart: a whole vector, or a column or a row of a matrix.
  RealVector(const Evaluation& e, size_t argument, uint32_t size, uint32_t first = 0,
             uint32_t step = 1)
      : size(size) {
    for (uint32_t i = 0; i < size; ++i) lanes[i] = e.RealAt(argument, first + i * step);
  }
  Real operator[](uint32_t index) const { return lanes[index]; }

  uint32_t size;
  std::array<Real, 4> lanes;
};

Real DotOf(const RealVector& a, const RealVector& b) {
  Real sum = a[0] * b[0];
  for (uint32_t i = 1; i < a.size; ++i) sum = sum + a[i] * b[i];
  return sum;
}

Real LengthOf(const RealVector& v) { return v.size == 1 ? v[0].Abs() : DotOf(v, v).Sqrt(); }

// Of the square made of the last columns and the `rows`, which has a bit for each.
Real Minor(const Evaluation& e, uint32_t size, uint32_t rows) {
  const uint32_t column = size - static_cast<uint32_t>(std::popcount(rows));
  if (column == size - 1)
    return e.RealAt(0, column * size + static_cast<uint32_t>(std::countr_zero(rows)));
  Real sum(e.kind(), 0);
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
  if (sem::IsFloat(e.kind())) return e.Give(DotOf({e, 0, size}, {e, 1, size}));
  int64_t sum = 0;
  for (uint32_t i = 0; i < size; ++i) {
    sum = e.Add(sum, e.Multiply(args[0].lane(i).as_int(), args[1].lane(i).as_int()));
  }
  return e.Give(sum);
}

Constant ConstEval::Cross(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const RealVector a(e, 0, 3);
  const RealVector b(e, 1, 3);
  return e.Generate([&](uint32_t i) {
    return a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
  });
}

Constant ConstEval::Length(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.Give(LengthOf({e, 0, args[0].type()->rows}));
}

Constant ConstEval::Distance(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  RealVector gap(e, 0, args[0].type()->rows);
  for (uint32_t i = 0; i < gap.size; ++i) gap.lanes[i] = gap[i] - e.RealAt(1, i);
  return e.Give(LengthOf(gap));
}

Constant ConstEval::Normalize(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const RealVector v(e, 0, result->rows);
  const Real length = LengthOf(v);
  if (length.stepwise() == 0) {
    return e.Fail(length.precise() == 0 ? "the length is zero" : "the length underflows to zero");
  }
  return e.Generate([&](uint32_t i) { return v[i] / length; });
}

Constant ConstEval::FaceForward(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Real facing = DotOf({e, 1, result->rows}, {e, 2, result->rows});
  return e.MapReals(
      [&](Real normal) { return facing.Then(facing.precise() < 0 ? normal : -normal); });
}

Constant ConstEval::Reflect(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Real along = DotOf({e, 1, result->rows}, {e, 0, result->rows});
  return e.MapReals(
      [&](Real incident, Real normal) { return incident - along.Of(2) * along * normal; });
}

Constant ConstEval::Refract(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const Real along = DotOf({e, 1, result->rows}, {e, 0, result->rows});
  const Real ratio = e.RealAt(2, 0);
  const Real k = ratio.Of(1) - ratio * ratio * (ratio.Of(1) - along * along);
  return e.MapReals([&](Real incident, Real normal) {
    if (k.precise() < 0) return k.Then(k.Of(0));
    return ratio * incident - (ratio * along + k.Sqrt()) * normal;
  });
}

Constant ConstEval::MatrixProduct(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  // A vector on the left is a row, and one on the right is a column.
  const uint32_t rows = args[0].type()->is_vector() ? 1 : args[0].type()->rows;
  const uint32_t inner = args[1].type()->rows;
  return e.Generate([&](uint32_t i) {
    return DotOf({e, 0, inner, i % rows, rows}, {e, 1, inner, i / rows * inner});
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
