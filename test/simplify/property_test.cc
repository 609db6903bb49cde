// On seeded random operations, whatever the simplifier and the prover say holds of concrete values.

#include <gtest/gtest.h>

#include <array>
#include <string>
#include <vector>

#include "src/sem/constant_text.h"
#include "src/simplify/prover/arithmetic.h"
#include "src/simplify/prover/bit_blaster.h"
#include "test/simplify/random_values.h"

namespace sheen::simplify {
namespace {

// With --gtest_repeat and --gtest_shuffle, each round tries other seeds.
uint64_t FirstSeed() {
  const auto round = static_cast<uint64_t>(testing::UnitTest::GetInstance()->random_seed());
  return GTEST_FLAG_GET(shuffle) ? round << 20 : 0;
}

std::string Dump(RandomValues& values) {
  std::string text;
  for (uint32_t i = 0; i < values.simplifier().graph().size(); ++i) {
    const Node node = values.simplifier()[ValueId(i)];
    text += "\n%" + std::to_string(i) + ": " + sem::ToText(node.type) + " = Op " +
            std::to_string(static_cast<int>(node.op));
    for (const ValueId operand : node.operands) text += " %" + std::to_string(operand.index());
    if (const sem::Constant value = values.Compute(ValueId(i))) text += " is " + sem::ToText(value);
    text += "; " + ToText(values.simplifier().FactsOf(ValueId(i)));
  }
  return text;
}

// The sign of a zero may be ignored.
bool IsTrueOf(RandomValues& values, const RandomValues::Item& item) {
  const sem::Constant computed = values.Compute(item.value);
  if (computed.type() != item.actual.type()) return false;
  const Facts facts = values.simplifier().FactsOf(item.value);
  for (uint32_t i = 0; i < computed.type()->rows; ++i) {
    const sem::Scalar lane = computed.lane(i);
    const sem::Scalar actual = item.actual.lane(i);
    if (facts.is_float() ? lane.as_float() != actual.as_float() : lane != actual) return false;
    const bool is_zero = facts.is_float() && lane.as_float() == 0;
    if (!facts.Allows(lane) && !(is_zero && facts.Allows(sem::Scalar::Float(-lane.as_float())))) {
      return false;
    }
  }
  return true;
}

Goal AddTrueGoal(RandomValues& values) {
  const RandomValues::Item condition = values.AddCondition();
  return {condition.value, condition.actual.scalar().as_bool()};
}

void CheckFacts(RandomValues::Options options, uint64_t count) {
  for (uint64_t seed = FirstSeed(); seed < FirstSeed() + count; ++seed) {
    RandomValues values(seed, options);
    for (int step = 0; step < 24; ++step) {
      if (values.Below(3) != 0) {
        values.AddOperation();
      } else {
        const auto [condition, truth] = AddTrueGoal(values);
        ASSERT_TRUE(values.simplifier().Assume(condition, truth))
            << "seed " << seed << ", %" << condition.index() << Dump(values);
      }
      // What is assumed in a scope, true or not, ends with it.
      if (values.Below(8) == 0) {
        const auto [condition, truth] = AddTrueGoal(values);
        values.simplifier().Push();
        values.simplifier().Assume(condition, !truth);
        for (const auto& item : values.items()) values.simplifier().FactsOf(item.value);
        values.simplifier().Pop();
      }
    }
    for (const auto& item : values.items()) {
      ASSERT_TRUE(IsTrueOf(values, item)) << "seed " << seed << ", %" << item.value.index()
                                          << " for " << sem::ToText(item.actual) << Dump(values);
    }
  }
}

TEST(Property, FactsAndRewritesHoldOfIntegers) { CheckFacts({}, 4000); }
TEST(Property, FactsAndRewritesHoldOfVectors) { CheckFacts({.vectors = true}, 2000); }
TEST(Property, FactsAndRewritesHoldOfFloats) {
  CheckFacts({.vectors = true, .floats = true}, 4000);
}
TEST(Property, FactsHoldWhenProving) { CheckFacts({.effort = Simplifier::Effort::kProving}, 1000); }

// That a value is what it really is.
Goal Equation(Simplifier& simplifier, const RandomValues::Item& item) {
  const std::array operands = {item.value, simplifier.Constant(item.actual)};
  return {simplifier.Operator(ast::Operator::kEqual, operands).value};
}

// Unless these goals are assumed, no fact does a prover's work.
std::vector<Goal> PinVariables(RandomValues& values) {
  std::vector<Goal> goals;
  for (const auto& item : values.variables()) goals.push_back(Equation(values.simplifier(), item));
  return goals;
}

// The last is a condition.
std::vector<Goal> AddEquations(RandomValues& values) {
  std::vector<Goal> goals;
  for (int i = 0; i < 4; ++i) goals.push_back(Equation(values.simplifier(), values.AddOperation()));
  goals.push_back(AddTrueGoal(values));
  return goals;
}

TEST(Property, CircuitsComputeWhatConstEvalDoes) {
  for (uint64_t seed = FirstSeed(); seed < FirstSeed() + 300; ++seed) {
    RandomValues values(seed, {.floats = seed % 2 == 0});
    std::vector<Goal> goals = PinVariables(values);
    for (const Goal& goal : AddEquations(values)) goals.push_back(goal);
    ASSERT_EQ(BitBlaster(values.simplifier(), goals).Solve(1'000'000), true)
        << "seed " << seed << Dump(values);
    if (seed % 2 == 0) continue;
    goals.back().truth = !goals.back().truth;
    ASSERT_EQ(BitBlaster(values.simplifier(), goals).Solve(1'000'000), false)
        << "seed " << seed << Dump(values);
  }
}

TEST(Property, CircuitsAllowWhatConversionsGive) {
  for (uint64_t seed = FirstSeed(); seed < FirstSeed() + 150; ++seed) {
    RandomValues values(seed, {.floats = true});
    Simplifier& simplifier = values.simplifier();
    std::vector<Goal> goals = PinVariables(values);
    for (const sem::Type* type : {sem::kI32, sem::kU32, sem::kF32}) {
      const ValueId converted = simplifier.Construct(type, {&values.variables()[0].value, 1}).value;
      goals.push_back(Equation(simplifier, {converted, values.Compute(converted)}));
    }
    ASSERT_EQ(BitBlaster(simplifier, goals).Solve(1'000'000), true)
        << "seed " << seed << Dump(values);
  }
}

TEST(Property, GoalsThatCanHoldAreNeverRefuted) {
  for (uint64_t seed = FirstSeed(); seed < FirstSeed() + 300; ++seed) {
    RandomValues values(seed, {.effort = Simplifier::Effort::kProving});
    std::vector<Goal> goals = {AddTrueGoal(values), AddTrueGoal(values)};
    for (const Goal& goal : AddEquations(values)) goals.push_back(goal);
    if (seed % 2 == 0) {
      for (const Goal& goal : PinVariables(values)) goals.push_back(goal);
    } else {
      for (const Goal& goal : goals) values.simplifier().Assume(goal.condition, goal.truth);
      ASSERT_NE(BitBlaster(values.simplifier(), goals).Solve(100'000), false)
          << "seed " << seed << Dump(values);
    }
    ASSERT_FALSE(RefuteByArithmetic(values.simplifier(), goals, 200'000))
        << "seed " << seed << Dump(values);
  }
}

}  // namespace
}  // namespace sheen::simplify
