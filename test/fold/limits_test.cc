// Extreme inputs must neither overflow the stack nor run for ever. growth_test.cc measures growth.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "sheen/fold.h"
#include "test/limits/extremes.h"

namespace sheen {
namespace {

constexpr int kMany = 20000;

const Extreme kHardToFold[] = {
    {"ConstantCallTreeThatDoubles",
     [] {
       return "fn f0(a: i32) -> i32 { return a + 1; }" +
              Repeat(60, "fn f$0(a: i32) -> i32 { return f$1(1) + f$1(f$1(a)); }") +
              InEntryPoint("x = f60(1);");
     }},
    {"ManyEndlessCalls",
     [] {
       return "fn spin(a: u32) -> u32 { var i = a; while i != 1 { i += 2; } return i; }" +
              Repeat(kMany, "fn f$0() -> u32 { return spin($0 * 2); }");
     }},
    {"ConstantCallChain",
     [] {
       return "fn f0() -> i32 { return 1; }" +
              Repeat(kMany, "fn f$0() -> i32 { return f$1() + 1; }");
     }},
    {"ValuesThatDouble",
     [] {
       return InEntryPoint("let v0 = x;" + Repeat(kMany, "let v$0 = (v$1 + v$1) ^ v$1;") +
                           "x = v20000 - 1 + 1;");
     }},
    {"ManyBreaksOfManyVariables",
     [] {
       return InEntryPoint(Repeat(kMany, "var v$0 = 0;") + "loop {" +
                           Repeat(kMany, "v$0 += x; if v$0 > u.y { break; }") + "}" +
                           Repeat(kMany, "x += v$0;"));
     }},
    {"UnusedVariablesThatFeedEachOther",
     [] {
       return InEntryPoint("var v0 = 0;" + Repeat(kMany, "var v$0 = x;") + "while x < u.y { x++;" +
                           Repeat(kMany, "if v$0 > x { v$1 += v$0; }") + "}");
     }},
    {"ManyEarlyExits", [] { return InEntryPoint(Repeat(kMany, "if x == $0 * 2 { return; }")); }},
    {"FlagsThatFeedEachOther",
     [] {
       return InEntryPoint("var f0 = i32(x > 0);" +
                           Repeat(kMany, "var f$0 = 0; if f$1 == 1 && u.y > $0 { f$0 = 1; }") +
                           "if f20000 == 1 { x++; }");
     }},
    {"DeepestConstantLoops",
     [] {
       return InEntryPoint("var n = 0;" + Repeat(250, "for (var i = 0; i < 2; i++) {") + "n++;" +
                           Repeat(250, "}") + "x = n;");
     }},
};

std::vector<Extreme> ValidExtremes() {
  std::vector<Extreme> valid(std::begin(kHardToFold), std::end(kHardToFold));
  for (const Extreme& extreme : Extremes()) {
    if (extreme.refusal == nullptr) valid.push_back(extreme);
  }
  return valid;
}

class FoldLimits : public testing::TestWithParam<Extreme> {};

TEST_P(FoldLimits, HoldOnASmallStack) {
  const std::string source = GetParam().source();
  OnSmallStack([&] {
    const Result<Module> module = Compile(source);
    ASSERT_TRUE(module) << Render(module.diagnostics[0]);
    const Result<Folded> folded = Fold(*module);
    ASSERT_TRUE(folded) << Render(folded.diagnostics[0]);
    const Result<Module> result = Compile(folded->source);
    ASSERT_TRUE(result) << Render(result.diagnostics[0]);
    EXPECT_TRUE(Fold(*result)->source == folded->source);
  });
}

INSTANTIATE_TEST_SUITE_P(, FoldLimits, testing::ValuesIn(ValidExtremes()),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace sheen
