// On seeded random ranges, what ConstEval gives for a builtin is within the range that facts claim.

#include "src/simplify/facts/builtin_ranges.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>
#include <vector>

#include "src/base/float_environment.h"
#include "src/intrinsics/match.h"
#include "src/sem/constant_text.h"
#include "src/sem/rounding.h"
#include "src/sem/type_table.h"
#include "src/simplify/facts/float_transfer.h"

namespace sheen::simplify {
namespace {

using intrinsics::Builtin;

struct Signature {
  Builtin builtin;
  size_t arity;
};
constexpr Signature kFloatBuiltins[] = {
    {Builtin::kAcos, 1},          {Builtin::kAsin, 1},    {Builtin::kAtan, 1},
    {Builtin::kAtan2, 2},         {Builtin::kCosh, 1},    {Builtin::kDegrees, 1},
    {Builtin::kDistance, 2},      {Builtin::kExp, 1},     {Builtin::kExp2, 1},
    {Builtin::kInverseSqrt, 1},   {Builtin::kLength, 1},  {Builtin::kLog, 1},
    {Builtin::kLog2, 1},          {Builtin::kMix, 3},     {Builtin::kPow, 2},
    {Builtin::kQuantizeToF16, 1}, {Builtin::kRadians, 1}, {Builtin::kSinh, 1},
    {Builtin::kSmoothstep, 3},    {Builtin::kTanh, 1}};

class BuiltinRanges : public testing::TestWithParam<Signature> {
 protected:
  double Draw(sem::ScalarKind kind) {
    const double fraction = static_cast<double>(random_() % 4097) / 4096;
    const int exponents[] = {0, 0, 0, 3, 7, -12, static_cast<int>(random_() % 280) - 150};
    const double magnitude = std::ldexp(fraction, exponents[random_() % 7]);
    return sem::RoundTo(kind, std::min(magnitude, sem::MaxFloat(kind)) * (random_() % 4 ? 1 : -1));
  }

  // A value, and a range that holds its lanes. The range is often no wider than they are.
  std::pair<sem::Constant, Facts> DrawArgument(const sem::Type* type) {
    std::vector<sem::Scalar> lanes;
    FloatFacts range = FloatFacts::Impossible();
    for (uint32_t i = 0, count = type->rows + random_() % 3; i < count; ++i) {
      const double value = Draw(type->scalar);
      range = Join(range, {value, value, false});
      if (i < type->rows) lanes.push_back(sem::Scalar::Float(value));
    }
    return {sem::Constant::FromLanes(arena_, type, lanes), Facts::Of(type->scalar, range)};
  }

  ScopedFloatEnvironment float_environment_;
  std::mt19937_64 random_;
  Arena arena_;
};
INSTANTIATE_TEST_SUITE_P(Each, BuiltinRanges, testing::ValuesIn(kFloatBuiltins),
                         [](const auto& info) { return std::string(ToText(info.param.builtin)); });

TEST_P(BuiltinRanges, HoldWhatConstEvalGives) {
  const auto [builtin, arity] = GetParam();
  ASSERT_TRUE(HasKnownRange(builtin));
  resolver::ConstEval evaluator(arena_, resolver::ConstEval::Semantics::kExecution);
  sem::TypeTable table(arena_);
  int informative = 0;
  for (int round = 0; round < 3000; ++round) {
    const bool is_half = round % 2 == 1 && builtin != Builtin::kQuantizeToF16;
    const sem::Type* type =
        sem::VectorType(is_half ? sem::ScalarKind::kF16 : sem::ScalarKind::kF32, round % 5 ? 1 : 3);
    const std::vector<const sem::Type*> types(arity, type);
    intrinsics::Match match;
    ASSERT_TRUE(intrinsics::MatchBuiltin(builtin, {.arguments = types}, table, match));
    std::vector<sem::Constant> values(arity);
    std::vector<Facts> facts(arity);
    for (size_t i = 0; i < arity; ++i) std::tie(values[i], facts[i]) = DrawArgument(type);

    const Facts claimed = BuiltinRange(builtin, match.result, type->rows, facts);
    const sem::Constant result =
        intrinsics::GetOverload(match.overload).Evaluate(evaluator, match.result, values);
    ASSERT_TRUE(result);
    for (uint32_t lane = 0; lane < match.result->rows; ++lane) {
      ASSERT_TRUE(claimed.Allows(result.lane(lane)))
          << "(" << ListOf(values) << ") gives " << sem::ToText(result) << ", not "
          << ToText(claimed);
    }
    informative += claimed.real.is_finite() ? 1 : 0;
  }
  EXPECT_GT(informative, 300);
}

TEST(FloatWithBits, HoldsEachFloatWhoseBitsAreInTheRange) {
  std::mt19937 random;
  for (int round = 0; round < 20000; ++round) {
    const IntType type = {32, round % 2 == 0};
    const int64_t min = type.Wrap(static_cast<uint32_t>(random()));
    const int64_t width = static_cast<uint32_t>(random()) >> (round % 32);
    const int64_t max = std::min(min + width, type.max());
    const int64_t bits = min + static_cast<uint32_t>(random()) % (max - min + 1);
    const Facts claimed =
        Facts::Of(sem::ScalarKind::kF32, FloatWithBits(IntFacts::Between(type, min, max)));
    ASSERT_TRUE(claimed.Allows(sem::Scalar::Float(std::bit_cast<float>(type.Bits(bits)))))
        << bits << " in [" << min << ", " << max << "]";
  }
}

}  // namespace
}  // namespace sheen::simplify
