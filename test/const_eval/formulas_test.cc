// Each builtin that the specification gives as a formula, against that formula in MPFR.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/constant_text.h"
#include "test/const_eval/reference.h"
#include "test/const_eval/samples.h"

namespace sheen::reference {
namespace {

using resolver::ConstEval;
using Lanes = std::vector<Big>;
using Operands = const std::vector<Lanes>&;

Big Dot(const Lanes& a, const Lanes& b) {
  Big sum = 0;
  for (size_t i = 0; i < a.size(); ++i) sum = sum + a[i] * b[i];
  return sum;
}

Big Distance(Operands x, size_t /*lane*/) {
  Lanes gap;
  for (size_t i = 0; i < x[0].size(); ++i) gap.push_back(x[0][i] - x[1][i]);
  return Sqrt(Dot(gap, gap));
}

Big Cross(Operands x, size_t i) {
  return x[0][(i + 1) % 3] * x[1][(i + 2) % 3] - x[0][(i + 2) % 3] * x[1][(i + 1) % 3];
}

Big Refract(Operands x, size_t i) {
  const Big along = Dot(x[1], x[0]);
  const Big& ratio = x[2][0];
  const Big k = 1 - ratio * ratio * (1 - along * along);
  return k.sign() < 0 ? 0 : ratio * x[0][i] - (ratio * along + Sqrt(k)) * x[1][i];
}

Big Smoothstep(Operands x, size_t i) {
  const Big t = (x[2][i] - x[0][i]) / (x[1][i] - x[0][i]);
  return t.sign() < 0 ? 0 : (t - 1).sign() > 0 ? 1 : t * t * (3 - 2 * t);
}

// Leibniz's sum over permutations.
Big Determinant(Operands x, size_t /*lane*/) {
  std::vector<size_t> rows;
  while (rows.size() * rows.size() < x[0].size()) rows.push_back(rows.size());
  Big sum = 0;
  do {
    Big term = 1;
    for (size_t i = 0; i < rows.size(); ++i) {
      const auto swaps = std::count_if(rows.begin(), rows.begin() + static_cast<ptrdiff_t>(i),
                                       [&](size_t row) { return row > rows[i]; });
      term = term * x[0][i * rows.size() + rows[i]] * (swaps % 2 == 0 ? 1 : -1);
    }
    sum = sum + term;
  } while (std::ranges::next_permutation(rows).found);
  return sum;
}

template <size_t kRows, size_t kInner>
Big Product(Operands x, size_t i) {
  Big sum = 0;
  for (size_t k = 0; k < kInner; ++k) {
    sum = sum + x[0][k * kRows + i % kRows] * x[1][i / kRows * kInner + k];
  }
  return sum;
}

struct Formula {
  const char* name;
  ConstEval::Evaluator evaluate;
  // The result and then each operand, as columns * 10 + rows.
  std::vector<uint32_t> shapes;
  Big (*exact)(Operands x, size_t lane);
};

const Formula kFormulas[] = {
    {"fma",
     &ConstEval::Fma,
     {12, 12, 12, 12},
     [](Operands x, size_t i) { return x[0][i] * x[1][i] + x[2][i]; }},
    {"mix",
     &ConstEval::Mix,
     {12, 12, 12, 12},
     [](Operands x, size_t i) { return x[0][i] + (x[1][i] - x[0][i]) * x[2][i]; }},
    {"smoothstep", &ConstEval::Smoothstep, {12, 12, 12, 12}, Smoothstep},
    {"dot2", &ConstEval::Dot, {11, 12, 12}, [](Operands x, size_t) { return Dot(x[0], x[1]); }},
    {"dot4", &ConstEval::Dot, {11, 14, 14}, [](Operands x, size_t) { return Dot(x[0], x[1]); }},
    {"cross", &ConstEval::Cross, {13, 13, 13}, Cross},
    {"length",
     &ConstEval::Length,
     {11, 13},
     [](Operands x, size_t) { return Sqrt(Dot(x[0], x[0])); }},
    {"distance1", &ConstEval::Distance, {11, 11, 11}, Distance},
    {"distance3", &ConstEval::Distance, {11, 13, 13}, Distance},
    {"normalize",
     &ConstEval::Normalize,
     {13, 13},
     [](Operands x, size_t i) { return x[0][i] / Sqrt(Dot(x[0], x[0])); }},
    {"faceForward",
     &ConstEval::FaceForward,
     {12, 12, 12, 12},
     [](Operands x, size_t i) { return x[0][i] * (Dot(x[1], x[2]).sign() < 0 ? 1 : -1); }},
    {"reflect",
     &ConstEval::Reflect,
     {13, 13, 13},
     [](Operands x, size_t i) { return x[0][i] - 2 * Dot(x[1], x[0]) * x[1][i]; }},
    {"refract", &ConstEval::Refract, {12, 12, 12, 11}, Refract},
    {"determinant2", &ConstEval::Determinant, {11, 22}, Determinant},
    {"determinant3", &ConstEval::Determinant, {11, 33}, Determinant},
    {"determinant4", &ConstEval::Determinant, {11, 44}, Determinant},
    {"matrixByMatrix", &ConstEval::MatrixProduct, {22, 32, 23}, Product<2, 3>},
    {"matrixByVector", &ConstEval::MatrixProduct, {13, 23, 12}, Product<3, 2>},
    {"vectorByMatrix", &ConstEval::MatrixProduct, {12, 14, 24}, Product<1, 4>},
};

class Formulas : public testing::TestWithParam<Formula> {
 protected:
  // Gives false if a step overflows, which leaves nothing to compare.
  bool CompareOne(sem::ScalarKind kind) {
    const Formula& formula = GetParam();
    const auto type_at = [&](size_t position) {
      return sem::MatrixType(kind, formula.shapes[position] / 10, formula.shapes[position] % 10);
    };
    std::vector<sem::Constant> args;
    std::vector<Lanes> operands;
    std::vector<sem::Scalar> lanes;
    std::string text;
    for (size_t position = 1; position < formula.shapes.size(); ++position) {
      const sem::Type* type = type_at(position);
      const size_t first = lanes.size();
      operands.emplace_back();
      for (uint32_t i = 0; i < type->lane_count(); ++i) {
        // Repeating a lane makes terms cancel.
        const bool repeats = !lanes.empty() && samples_.Below(4) == 0;
        lanes.push_back(repeats ? lanes[samples_.Below(lanes.size())]
                                : sem::Scalar::Float(samples_.Next(kind)));
        operands.back().emplace_back(lanes.back().as_float(), 53);
      }
      args.push_back(sem::Constant::FromLanes(arena_, type, std::span(lanes).subspan(first)));
      text += " " + ToText(args.back());
    }
    const sem::Constant found = (eval_.*formula.evaluate)(type_at(0), args);
    if (!found) return false;
    for (uint32_t i = 0; i < type_at(0)->lane_count(); ++i) {
      EXPECT_EQ(found.lane(i).as_float(), Nearest(kind, formula.exact(operands, i)))
          << "lane " << i << " in " << ToText(kind) << " of" << text;
    }
    return true;
  }

 private:
  Arena arena_;
  ConstEval eval_{arena_};
  Samples samples_{1};
};

TEST_P(Formulas, AreExactAndRoundedOnce) {
  constexpr int kTries = 2000;
  for (const sem::ScalarKind kind : kFloatKinds) {
    int compared = 0;
    for (int i = 0; i < kTries && !HasFailure(); ++i) compared += CompareOne(kind) ? 1 : 0;
    ASSERT_GT(compared, kTries / 4) << ToText(kind);
  }
}

INSTANTIATE_TEST_SUITE_P(, Formulas, testing::ValuesIn(kFormulas),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace sheen::reference
