#include "src/simplify/simplifier.h"

#include <gtest/gtest.h>

#include <array>
#include <limits>

#include "src/simplify/operations.h"

namespace sheen::simplify {
namespace {

using enum Op;

class SimplifierTest : public testing::Test {
 protected:
  Result Apply(Op op, std::initializer_list<ValueId> operands) {
    return s.Apply(MatchOperation(s.graph(), op, operands).value());
  }
  ValueId Make(Op op, std::initializer_list<ValueId> operands) { return Apply(op, operands).value; }
  ValueId U(int64_t value) {
    return s.Constant(sem::Constant::FromScalar(sem::kU32, sem::Scalar::Int(value)));
  }
  ValueId F(double value) {
    return s.Constant(sem::Constant::FromScalar(sem::kF32, sem::Scalar::Float(value)));
  }
  std::string Known(ValueId value) { return ToText(s.FactsOf(value)); }

  Arena arena;
  Simplifier s{arena};
  const ValueId x = s.Opaque(sem::kU32);
  const ValueId y = s.Opaque(sem::kU32);
  const ValueId p = s.Opaque(sem::kBool);
  const ValueId f = s.Opaque(sem::kF32);
};

TEST_F(SimplifierTest, TellsWhetherAnOperationBecameSimpler) {
  EXPECT_FALSE(Apply(kAdd, {x, y}).is_simpler);
  EXPECT_TRUE(Apply(kAdd, {U(1), U(2)}).is_simpler);
  EXPECT_TRUE(Apply(kSubtract, {Make(kAdd, {y, x}), y}).is_simpler);
  const Result sum = Apply(kAdd, {U(2), Make(kAdd, {x, U(1)})});
  EXPECT_TRUE(sum.is_simpler);
  EXPECT_EQ(sum.value, Make(kAdd, {x, U(3)}));
}

TEST_F(SimplifierTest, ConstantsHaveTheirRunTimeMeaning) {
  EXPECT_EQ(Make(kDivide, {U(7), U(0)}), U(7));
  EXPECT_EQ(Make(kShiftLeft, {U(1), U(33)}), U(2));
  EXPECT_FALSE(Apply(kDivide, {F(1), F(0)}).is_simpler);
}

TEST_F(SimplifierTest, BoundsRemaindersAndBitsSharpenEachOther) {
  const ValueId byte = Make(kAnd, {x, U(255)});
  EXPECT_EQ(Known(Make(kAdd, {Make(kMultiply, {byte, U(12)}), U(5)})),
            "in [5, 3065], 5 more than a multiple of 12");
  EXPECT_EQ(Known(Make(kAnd, {x, U(0b1010)})), "in [0, 10], a multiple of 2, bits x0x0");
  EXPECT_EQ(Known(Make(kMultiply, {x, U(12)})), "a multiple of 4");
  ASSERT_TRUE(s.Assume(Make(kEqual, {Make(kRemainder, {y, U(8)}), U(3)}), true));
  ASSERT_TRUE(s.Assume(Make(kLess, {y, U(11)}), true));
  EXPECT_EQ(s.Refine(y), U(3));
}

TEST_F(SimplifierTest, AssumptionsEndWithTheirScope) {
  const ValueId next = Make(kAdd, {x, U(1)});
  s.Push();
  ASSERT_TRUE(s.Assume(Make(kGreaterEqual, {x, U(64)}), false));
  EXPECT_EQ(Known(next), "in [1, 64]");
  EXPECT_EQ(Make(kMin, {x, U(63)}), x);
  EXPECT_FALSE(s.Assume(Make(kEqual, {next, U(65)}), true));
  s.Pop();
  EXPECT_EQ(Known(next), "");
  EXPECT_NE(Make(kMin, {x, U(63)}), x);
}

TEST_F(SimplifierTest, FollowsChainsOfRelations) {
  const ValueId z = s.Opaque(sem::kU32);
  const ValueId limit = s.Opaque(sem::kU32);
  ASSERT_TRUE(s.Assume(Make(kLess, {x, Make(kMin, {y, z})}), true));
  ASSERT_TRUE(s.Assume(Make(kGreaterEqual, {limit, y}), true));
  EXPECT_EQ(s.Decide(Make(kLess, {x, limit})), true);
  EXPECT_EQ(s.Decide(Make(kLess, {z, limit})), std::nullopt);
  ASSERT_TRUE(s.Assume(Make(kLessEqual, {limit, U(9)}), true));
  EXPECT_EQ(Known(y), "in [1, 9]");
}

TEST_F(SimplifierTest, TracksSetsOfConstants) {
  const ValueId choice = Make(kSelect, {U(10), U(31), p});
  const ValueId merged = s.Opaque(sem::kU32, Join(s.FactsOf(choice), s.FactsOf(U(12))));
  EXPECT_EQ(Known(Make(kMultiply, {merged, U(3)})), "one of 30, 36, 93");
  EXPECT_EQ(s.Decide(Make(kEqual, {merged, U(11)})), false);
  EXPECT_EQ(Make(kNotEqual, {choice, U(10)}), p);
  ASSERT_TRUE(s.Assume(Make(kLogicalOr, {Make(kEqual, {x, U(2)}), Make(kEqual, {x, U(7)})}), true));
  EXPECT_EQ(Known(x), "one of 2, 7");
}

TEST_F(SimplifierTest, KnowsEachLaneOfAVector) {
  const sem::Type* type = sem::VectorType(sem::ScalarKind::kU32, 2);
  const ValueId id = s.OpaqueVector(
      type, std::array{Facts::Between(sem::kU32, 0, 63), Facts::Between(sem::kU32, 0, 3)});
  const ValueId doubled = Make(kMultiply, {id, U(2)});
  EXPECT_EQ(Known(s.Swizzle(doubled, {1, {1}}).value), "in [0, 6], a multiple of 2");
  const ValueId size = s.Opaque(type);
  ASSERT_TRUE(s.Assume(Make(kAny, {Make(kGreaterEqual, {id, size})}), false));
  EXPECT_EQ(s.Decide(Make(kLess, {s.Swizzle(id, {1, {0}}).value, s.Index(size, U(0)).value})),
            true);
}

TEST_F(SimplifierTest, KeepsWhatFlushesNaNOrInfinity) {
  const ValueId largest = F(std::numeric_limits<float>::max());
  EXPECT_NE(Make(kMin, {f, largest}), f);
  EXPECT_EQ(s.Decide(Make(kEqual, {f, f})), std::nullopt);
  const ValueId least = Make(kMin, {f, F(2)});
  EXPECT_EQ(Make(kMin, {f, least}), least);
  ASSERT_TRUE(s.Assume(Make(kLess, {f, F(1)}), true));
  EXPECT_NE(Make(kMin, {f, largest}), f);
  ASSERT_TRUE(s.Assume(Make(kGreater, {f, F(-1)}), true));
  EXPECT_EQ(Make(kMin, {f, largest}), f);
}

TEST_F(SimplifierTest, AllowsForSubnormalsThatAreFlushed) {
  ASSERT_TRUE(s.Assume(Make(kEqual, {f, F(0)}), true));
  EXPECT_TRUE(s.FactsOf(f).Allows(sem::Scalar::Float(-0x1p-140)));
  EXPECT_EQ(s.Refine(f), f);
}

TEST_F(SimplifierTest, LongChainsNeedNoStack) {
  ValueId value = s.Construct(sem::kF32, std::array{p}).value;
  for (int i = 0; i < 100'000; ++i) value = Make(kAdd, {value, F(1)});
  EXPECT_EQ(Known(value), "in [100000.0, 100001.0]");
}

}  // namespace
}  // namespace sheen::simplify
