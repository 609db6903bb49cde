#pragma once

#include <cstddef>
#include <cstdint>

// The sums of products that ConstEval's functions compute exactly, and that the loops of batch.h
// estimate. Each gives lane `i` of the result. `e` has TypeOf(argument) and RealAt(argument, lane).
namespace sheen::resolver::formulas {

// `size` lanes of an argument, `step` apart: a scalar, a vector, or a column or a row of a matrix.
struct Lanes {
  size_t argument;
  uint32_t size;
  uint32_t first = 0;
  uint32_t step = 1;
};

auto SumOf(uint32_t count, const auto& term) {
  auto sum = term(0);
  for (uint32_t i = 1; i < count; ++i) sum = sum + term(i);
  return sum;
}

auto DotOf(const auto& e, Lanes a, Lanes b) {
  return SumOf(a.size, [&](uint32_t i) {
    return e.RealAt(a.argument, a.first + i * a.step) * e.RealAt(b.argument, b.first + i * b.step);
  });
}

auto SquaredLength(const auto& e) {
  const Lanes vector{0, e.TypeOf(0)->rows};
  return DotOf(e, vector, vector);
}

auto SquaredDistance(const auto& e) {
  return SumOf(e.TypeOf(0)->rows, [&](uint32_t i) {
    const auto gap = e.RealAt(0, i) - e.RealAt(1, i);
    return gap * gap;
  });
}

inline constexpr auto kDot = [](const auto& e, uint32_t /*i*/) {
  return DotOf(e, {0, e.TypeOf(0)->rows}, {1, e.TypeOf(0)->rows});
};

inline constexpr auto kCross = [](const auto& e, uint32_t i) {
  const uint32_t j = (i + 1) % 3;
  const uint32_t k = (i + 2) % 3;
  return e.RealAt(0, j) * e.RealAt(1, k) - e.RealAt(0, k) * e.RealAt(1, j);
};

// A vector on the left is a row, and one on the right is a column.
inline constexpr auto kMatrixProduct = [](const auto& e, uint32_t i) {
  const uint32_t rows = e.TypeOf(0)->is_vector() ? 1 : e.TypeOf(0)->rows;
  const uint32_t inner = e.TypeOf(1)->rows;
  return DotOf(e, {0, inner, i % rows, rows}, {1, inner, i / rows * inner});
};

inline constexpr auto kMix = [](const auto& e, uint32_t i) {
  const auto t = e.RealAt(2, i);
  return e.RealAt(0, i) * (t.Of(1) - t) + e.RealAt(1, i) * t;
};

inline constexpr auto kFma = [](const auto& e, uint32_t i) {
  return e.RealAt(0, i) * e.RealAt(1, i) + e.RealAt(2, i);
};

}  // namespace sheen::resolver::formulas
