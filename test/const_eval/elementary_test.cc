// The elementary functions against MPFR, infinities and NaN included.

#include "src/numerics/elementary.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

#include "test/const_eval/reference.h"
#include "test/const_eval/samples.h"

namespace sheen::reference {
namespace {

using sem::ScalarKind;
using enum ScalarKind;

constexpr size_t kSampleCount = 20000;

std::vector<double> Edges(ScalarKind kind) {
  std::vector<double> edges = {std::numeric_limits<double>::quiet_NaN()};
  for (const double x : {0.0, 0x1p-1074, 0x1p-1022, 0x1p-149, 0x1p-27, 0x1p-24, 0.5, 1.0, 2.0, 3.0,
                         25.0, 40.0, 88.7, 150.0, 709.7, 710.4, 745.1, 1074.0, 1075.0, 0x1p60, 1e22,
                         std::numbers::pi, sem::MaxFloat(kind), HUGE_VAL,
                         // The double and the f32 that are nearest to a multiple of π/2.
                         std::ldexp(6381956970095103.0, 797), std::ldexp(16367173.0, 72)}) {
    edges.insert(edges.end(), {sem::RoundTo(kind, x), -sem::RoundTo(kind, x)});
  }
  return edges;
}

// An f32 or f16 must be the nearest. An abstract float may be the value on the other side of the
// exact one, if that is nearly as close.
testing::AssertionResult IsAccurate(ScalarKind kind, double found, const Computation& compute) {
  const double nearest = Nearest(kind, compute);
  if (AreSame(found, nearest)) return testing::AssertionSuccess();
  if (kind == kAbstractFloat && found != nearest && found == std::nextafter(nearest, found)) {
    Big exact(0, 256);
    compute(exact.get());
    // Only a subnormal is rounded twice.
    const double share = std::abs(nearest) <= 0x1p-1022 ? 0.25 : 0.499999;
    if (mpfr_cmp_d(((exact - nearest) / (found - nearest)).get(), share) >= 0) {
      return testing::AssertionSuccess();
    }
  }
  return testing::AssertionFailure() << (testing::Message() << std::hexfloat << found << ", not "
                                                            << nearest << ", in " << ToText(kind));
}

class OneArgument : public testing::TestWithParam<Elementary> {};

TEST_P(OneArgument, IsAccurate) {
  for (const ScalarKind kind : kFloatKinds) {
    for (const std::vector<double>& inputs : {Edges(kind), Samples(1).Spread(kind, kSampleCount)}) {
      for (const double x : inputs) {
        ASSERT_TRUE(IsAccurate(kind, GetParam().kernel(kind, x), GetParam().At(x)))
            << std::hexfloat << x;
      }
    }
  }
}

// Random inputs seldom come so near to a tie that a double cannot settle them.
TEST_P(OneArgument, IsNearestBesideATie) {
  Samples samples(2);
  for (int hard = 0; hard < 10;) {
    const double x = sem::RoundTo(kF32, samples.Below(1 << 30) * 0x1p-29);
    const auto [below, above] = sem::RoundNeighbourhood(kF32, GetParam().host(x));
    if (below == above || std::isnan(below)) continue;
    ++hard;
    ASSERT_EQ(GetParam().kernel(kF32, x), Nearest(kF32, GetParam().At(x))) << std::hexfloat << x;
  }
}

INSTANTIATE_TEST_SUITE_P(, OneArgument,
                         testing::ValuesIn(ElementaryFunctions().begin(),
                                           ElementaryFunctions().end()),
                         [](const auto& info) { return info.param.name; });

void ExpectPow(ScalarKind kind, double x, double y) {
  const auto exact = [&](mpfr_ptr result) {
    if (x < 0) return mpfr_set_d(result, std::nan(""), MPFR_RNDN);
    return mpfr_pow(result, Big(std::abs(x), 53).get(), Big(y, 53).get(), MPFR_RNDN);
  };
  ASSERT_TRUE(IsAccurate(kind, numerics::Pow(kind, x, y), exact))
      << std::hexfloat << "pow(" << x << ", " << y << ")";
}

void ExpectAtan2(ScalarKind kind, double y, double x) {
  const auto exact = [&](mpfr_ptr result) {
    return mpfr_atan2(result, Big(y, 53).get(), Big(x, 53).get(), MPFR_RNDN);
  };
  ASSERT_TRUE(IsAccurate(kind, numerics::Atan2(kind, y, x), exact))
      << std::hexfloat << "atan2(" << y << ", " << x << ")";
}

TEST(TwoArguments, AreAccurate) {
  Samples samples(3);
  for (const ScalarKind kind : kFloatKinds) {
    for (const double a : Edges(kind)) {
      for (const double b : Edges(kind)) {
        ExpectPow(kind, a, b);
        ExpectAtan2(kind, a, b);
      }
    }
    for (size_t i = 0; i < kSampleCount && !HasFailure(); ++i) {
      const double a = samples.Next(kind);
      const double b = samples.Next(kind);
      ExpectPow(kind, std::abs(a), b);
      ExpectAtan2(kind, a, b);
    }
  }
}

TEST(Pow, RoundsExactAndHalfwayPowers) {
  for (const ScalarKind kind : kFloatKinds) {
    for (int root = 1; root < 6000 && !HasFailure(); root += root < 400 ? 2 : 14) {
      for (const int twos : {0, -3, -6, -12, -38, -50, -75}) {
        const double x = std::ldexp(root, twos);
        for (const double y : {2, 3, 5, 7, -2}) ExpectPow(kind, sem::RoundTo(kind, x), y);
        for (const double y : {0.5, 1.5, 2.5}) ExpectPow(kind, sem::RoundTo(kind, x * x), y);
        if (root < 70) ExpectPow(kind, sem::RoundTo(kind, x * x * x * x), 1.25);
      }
    }
  }
  // Each is half of the least subnormal.
  EXPECT_EQ(numerics::Pow(kF32, 0x1p100, -1.5), 0);
  EXPECT_EQ(numerics::Pow(kF32, 0.5, 150), 0);
  EXPECT_EQ(numerics::Pow(kF16, 32, -5), 0);
}

TEST(Atan2, FallsShortOfASlopeThatIsATie) {
  for (int odd = 1; odd < 200; odd += 2) {
    ExpectAtan2(kF32, odd * 0x1p-149, 2);
    ExpectAtan2(kF32, odd * -0x1p-30, 0x1p120);
    ExpectAtan2(kF32, odd * 0x3p-50, 0x3p100);
    ExpectAtan2(kF16, odd * 0x1p-24, 2);
  }
}

}  // namespace
}  // namespace sheen::reference
