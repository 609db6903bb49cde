// Verifies the rules and the transfer functions that the product runs, by trying every case at a
// small width.

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "src/simplify/facts/facts.h"
#include "src/simplify/operations.h"
#include "test/simplify/rule_checker.h"
#include "test/simplify/transfer_checker.h"

namespace sheen::simplify {
namespace {

using pattern::Rule;

std::vector<Signature> SignaturesAt(uint8_t width) {
  std::vector<Signature> all = SignaturesOf(kBoolType);
  for (const bool is_signed : {false, true}) {
    for (const Signature& signature : SignaturesOf({width, is_signed})) all.push_back(signature);
  }
  return all;
}

std::string NameOf(const Signature& signature) {
  return "Op " + std::to_string(static_cast<int>(signature.op));
}

TEST(Reference, AgreesWithConstEval) {
  Arena arena;
  Graph graph(arena);
  resolver::ConstEval evaluator(arena, resolver::ConstEval::Semantics::kRuntime);
  std::mt19937_64 random;
  const auto type_of = [](IntType type) {
    return sem::ScalarType(Facts::Of(IntFacts::Any(type)).kind);
  };
  for (const Signature& signature : SignaturesAt(32)) {
    std::vector<ValueId> operands;
    for (const IntType type : signature.operands)
      operands.push_back(graph.AddOpaque(type_of(type)));
    const Operation operation = signature.op == Op::kConvert
                                    ? ConstructOperation(graph, type_of(signature.result), operands)
                                    : MatchOperation(graph, signature.op, operands).value();
    for (int sample = 0; sample < 1000; ++sample) {
      std::vector<int64_t> values;
      std::vector<sem::Constant> arguments;
      for (const IntType type : signature.operands) {
        values.push_back(RandomInteger(type, random));
        arguments.push_back(
            sem::Constant::FromScalar(type_of(type), sem::Scalar::Int(values.back())));
      }
      const sem::Constant result = Evaluate(evaluator, operation, arguments);
      ASSERT_TRUE(result) << evaluator.error();
      ASSERT_EQ(result.scalar().as_int(), Reference(signature.op, signature.result, values))
          << NameOf(signature) << " of " << testing::PrintToString(values);
    }
  }
}

TEST(Rules, Hold) {
  std::set<const pattern::RuleGroup*> groups;
  for (int op = 0; op < kOpCount; ++op) {
    for (const auto kind : {sem::ScalarKind::kBool, sem::ScalarKind::kI32}) {
      groups.insert(&pattern::RulesFor(static_cast<Op>(op), kind));
    }
  }
  for (const pattern::RuleGroup* group : groups) {
    ASSERT_FALSE(group->rules().empty());
    int number = 0;
    for (const Rule& rule : group->rules()) {
      const pattern::Term* root = rule.before.root();
      SCOPED_TRACE(testing::Message()
                   << "rule " << ++number << " of the group of Op " << static_cast<int>(root->op));
      EXPECT_EQ(CheckRule(rule), "");
      const bool gives_bool = root->sort == pattern::Sort::kBool;
      EXPECT_EQ(group, &pattern::RulesFor(
                           root->op, gives_bool ? sem::ScalarKind::kBool : sem::ScalarKind::kI32));
    }
  }
}

}  // namespace

namespace pattern::words {

TEST(Rules, WrongOnesFail) {
  // These hold for whole numbers, but not with wrapping, truncation or division by zero.
  EXPECT_NE(CheckRule({kSigned, x + 1 > x, true}), "");
  EXPECT_NE(CheckRule({kUnsigned, (x * c0) / c0, x, c0 != 0}), "");
  EXPECT_NE(CheckRule({kSigned, x % 2, x & 1}), "");
  EXPECT_NE(CheckRule({kInts, x / y * y + x % y, x}), "");
  // This holds but for NaN and infinity.
  EXPECT_NE(CheckRule({kFloats, x * 0, 0}), "");
  EXPECT_EQ(CheckRule({kInts, x + 0, y}), "on i32, it turns -8 into 0 for -8");
  EXPECT_EQ(CheckRule({kUnsigned, x + 1, x, x < 0}), "on u32, its condition never holds");
}

}  // namespace pattern::words

namespace {

TEST(IntFacts, SharpenKeepsEveryValue) {
  for (const bool is_signed : {false, true}) EXPECT_EQ(CheckSharpen({4, is_signed}), "");
}

TEST(IntFacts, LatticeAndOrdersHold) {
  for (const IntType type : {kBoolType, IntType{4, false}, IntType{4, true}}) {
    EXPECT_EQ(CheckLattice(type), "");
  }
}

TEST(Transfer, HoldsForAllFactsAtFourBits) {
  for (const Signature& signature : SignaturesAt(4)) {
    // A comparison's transfer function is PossibleOrders, which is checked above.
    if (signature.operands.size() > 2 || IsComparison(signature.op)) continue;
    EXPECT_EQ(CheckForward(signature), "") << NameOf(signature);
    EXPECT_EQ(CheckBackward(signature, /*vary_own_facts=*/false), "") << NameOf(signature);
  }
}

// There are too many triples of facts at four bits.
TEST(Transfer, HoldsForAllFactsAtTwoBits) {
  for (const Signature& signature : SignaturesAt(2)) {
    // Two signed bits cannot hold a count of them.
    const bool counts =
        signature.op >= Op::kCountOneBits && signature.op <= Op::kCountTrailingZeros;
    if (counts) continue;
    EXPECT_EQ(CheckForward(signature), "") << NameOf(signature);
    if (signature.operands.size() > 2) continue;
    EXPECT_EQ(CheckBackward(signature, /*vary_own_facts=*/true), "") << NameOf(signature);
  }
}

TEST(Transfer, HoldsOnSamplesAtEightAndThirtyTwoBits) {
  for (const uint8_t width : {8, 32}) {
    for (const Signature& signature : SignaturesAt(width)) {
      EXPECT_EQ(CheckOnSamples(signature, 3000), "") << NameOf(signature);
    }
  }
}

TEST(Transfer, AWrongOneFails) {
  const IntType type = {2, false};
  const TransferFunction without_wrapping = [](Op, IntType result, IntOperands operands) {
    return IntFacts::Between(result, operands[0].min + operands[1].min,
                             operands[0].max + operands[1].max);
  };
  EXPECT_NE(CheckForward({Op::kAdd, type, {type, type}}, without_wrapping), "");
}

}  // namespace
}  // namespace sheen::simplify
