#include "sheen/prove.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include "sheen/module.h"
#include "sheen/sheen.h"

namespace sheen {
namespace {

using testing::HasSubstr;

std::vector<std::string> Split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream >> std::ws, part, separator);) parts.push_back(part);
  return parts;
}

// The fields of a line of claims.txt, after its verdict.
Claim ReadClaim(const std::vector<std::string>& fields) {
  Claim claim = {.expression = fields.back()};
  if (fields.size() == 2) return claim;
  claim.assumptions.assign(fields.begin() + 2, fields.end() - 1);
  std::vector<std::string> words = Split(fields[1], ' ');
  std::ranges::reverse(words);
  std::string type;
  for (const std::string& word : words) {
    const std::vector<std::string> parts = Split(word, ':');
    if (parts.size() == 2) type = parts[1];
    claim.variables.insert(claim.variables.begin(), {parts[0], type});
  }
  return claim;
}

// Evaluates the claim as a const-expression, as a user who doubts it would.
Result<Value> IsCounterexample(const Claim& claim, const Proof& proof) {
  std::string source = "enable f16;";
  for (size_t i = 0; i < claim.variables.size(); ++i) {
    source +=
        "const " + claim.variables[i].name + " = " + *proof.counterexample.at(i).ToWgsl() + ";";
  }
  std::string expression;
  for (const std::string& assumption : claim.assumptions) expression += "(" + assumption + ") && ";
  return Compile(source)->Evaluate(expression + "!(" + claim.expression + ")");
}

std::vector<std::string> ClaimLines() {
  std::vector<std::string> lines;
  std::ifstream file("test/simplify/claims.txt");
  for (std::string line; std::getline(file, line);) {
    if (!line.empty() && line[0] != '#') lines.push_back(line);
  }
  return lines;
}

class Claims : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Listed, Claims, testing::ValuesIn(ClaimLines()));

TEST_P(Claims, GetTheirVerdict) {
  const std::vector<std::string> fields = Split(GetParam(), ';');
  const Claim claim = ReadClaim(fields);
  const Result<Proof> proof = Prove(claim);
  ASSERT_TRUE(proof) << Render(proof.diagnostics[0]);
  ASSERT_EQ(proof->assumptions_contradict ? "vacuous" : ToString(proof->verdict), fields[0]);
  EXPECT_EQ(proof.diagnostics.size(), proof->assumptions_contradict ? 1 : 0);
  if (proof->verdict != Verdict::kRefuted) return;
  const Result<Value> confirmed = IsCounterexample(claim, *proof);
  ASSERT_TRUE(confirmed) << Render(confirmed.diagnostics[0]);
  EXPECT_EQ(confirmed->AsBool(), true);
}

TEST(Prove, GivesACounterexampleThatOnlyRunTimeAllowsIfThereIsNoOther) {
  const Result<Proof> proof = Prove({{{"x", "u32"}, {"y", "u32"}}, {}, "x % y < y"});
  ASSERT_EQ(proof->verdict, Verdict::kRefuted);
  EXPECT_EQ(proof->counterexample[1].AsInt(), 0);
}

TEST(Prove, FiniteMathRulesOutNaN) {
  Claim claim = {{{"x", "f32"}, {"y", "f32"}}, {}, "min(x, y) <= max(x, y)"};
  EXPECT_EQ(Prove(claim)->verdict, Verdict::kUnknown);
  claim.finite_math = true;
  EXPECT_EQ(Prove(claim)->verdict, Verdict::kProved);
}

TEST(Prove, NamesWhatIsWrongWithAClaim) {
  const auto error = [](const Claim& claim) {
    const Result<Proof> proof = Prove(claim);
    return proof ? "" : proof.diagnostics.at(0).message;
  };
  EXPECT_THAT(error({{{"x", "u32"}}, {}, "x + 1u"}), HasSubstr("the claim must be a 'bool'"));
  EXPECT_THAT(error({{{"x", "u32"}}, {"x"}, "true"}), HasSubstr("an assumption must be a 'bool'"));
  EXPECT_THAT(error({{}, {}, "y > 0"}), HasSubstr("'y'"));
  EXPECT_THAT(error({{{"x", "u33"}}, {}, "true"}), HasSubstr("'u33'"));
  EXPECT_THAT(error({{{"x", "array<f32, 2000>"}}, {}, "true"}), HasSubstr("at most 4096 bytes"));
  EXPECT_THAT(error({{{"x", "u32"}, {"x", "i32"}}, {}, "true"}), HasSubstr("'x'"));
  EXPECT_THAT(error({{{"a b", "u32"}}, {}, "true"}), HasSubstr("not an identifier"));
  EXPECT_NE(error({{{"x", "u32; const y = true"}}, {}, "y"}), "");
}

TEST(Prove, EndsOnALongClaim) {
  std::string sum = "x";
  for (int i = 0; i < 20'000; ++i) sum += i % 2 == 0 ? " * y" : " + x";
  EXPECT_EQ(Prove({{{"x", "u32"}, {"y", "u32"}}, {}, sum + " == 1u"})->verdict, Verdict::kRefuted);
}

TEST(Prove, WorksFromC) {
  const sheen_variable variables[] = {{"x", "i32"}};
  const char* const assumptions[] = {"x < 9"};
  sheen_claim claim = {variables, 1, assumptions, 1, "x + 1 > x", false};
  sheen_proof proof;
  sheen_value* value = nullptr;
  ASSERT_EQ(sheen_prove(&claim, &proof, &value, nullptr), SHEEN_OK);
  EXPECT_EQ(proof.verdict, SHEEN_VERDICT_PROVED);
  EXPECT_EQ(value, nullptr);

  claim.assumption_count = 0;
  ASSERT_EQ(sheen_prove(&claim, &proof, &value, nullptr), SHEEN_OK);
  EXPECT_EQ(proof.verdict, SHEEN_VERDICT_REFUTED);
  int64_t x = 0;
  EXPECT_EQ(sheen_value_as_int(value, &x), SHEEN_OK);
  EXPECT_EQ(x, 2147483647);
  sheen_value_free(value);

  claim.expression = "x +";
  EXPECT_EQ(sheen_prove(&claim, &proof, nullptr, nullptr), SHEEN_INVALID);
  EXPECT_EQ(proof.verdict, SHEEN_VERDICT_UNKNOWN);
  claim.variables = nullptr;
  EXPECT_EQ(sheen_prove(&claim, &proof, nullptr, nullptr), SHEEN_NULL_ARGUMENT);
}

TEST(FindRange, GivesWhatIsKnownWhereAnExpressionStands) {
  const std::string source = "fn f(x: u32) -> u32 {\nif x < 9 { return\nx * 4 + 1; }\nreturn x; }";
  const Module module = *Compile(source);
  const Range range = FindRange(*module.ExpressionAt({3, 7})).value();
  EXPECT_EQ(std::tuple(range.min, range.max, range.modulus, range.remainder),
            std::tuple(1, 33, 4, 1));
  EXPECT_EQ(FindRange(*module.ExpressionAt({4, 8}))->description, "in [9, 4294967295]");
  EXPECT_FALSE(FindRange(*module.ExpressionAt({2, 4})));
  EXPECT_EQ(FindRange(*module.Analyze("vec2f(1, 3)"))->max, 3);

  sheen_module* c_module = nullptr;
  sheen_node* node = nullptr;
  sheen_range c_range;
  ASSERT_EQ(sheen_compile(source.data(), source.size(), nullptr, &c_module, nullptr), SHEEN_OK);
  ASSERT_EQ(sheen_module_node_at(c_module, 3, 7, &node), SHEEN_OK);
  EXPECT_EQ(sheen_node_range(node, &c_range, nullptr), SHEEN_OK);
  EXPECT_EQ(c_range.max, 33);
  sheen_node_free(node);
  sheen_module_free(c_module);
}

}  // namespace
}  // namespace sheen
