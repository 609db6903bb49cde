#include "sheen/fold.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "test/api/must.h"

namespace sheen {
namespace {

using testing::HasSubstr;
using testing::Not;

Folded FoldText(const std::string& source, const FoldOptions& options = {}) {
  return Must(Fold(Must(Compile(source)), options));
}

// The folded body of the last function, on one line.
std::string LastBody(const std::string& source) {
  const Folded folded = FoldText(source);
  EXPECT_EQ(folded.statistics.functions_declined, 0U);
  EXPECT_EQ(FoldText(folded.source).source, folded.source);
  std::string body = folded.source.substr(folded.source.find('{', folded.source.rfind("fn ")) + 1);
  std::ranges::replace(body, '\n', ' ');
  const auto both_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  body.erase(std::ranges::unique(body, both_spaces).begin(), body.end());
  return body.substr(1, body.size() - 4);
}

struct Case {
  const char* name;
  const char* body;
  const char* folded = nullptr;  // Null if it must stay as it is.
};

constexpr const char* kPrelude = R"(
  override o: u32;
  @group(0) @binding(0) var<storage, read_write> out: array<u32>;
  var<workgroup> pair: vec2u;
  fn bump() -> u32 { out[0]++; return out[1]; }
  fn put(p: ptr<function, u32>, v: u32) -> u32 { *p = v; return 1u; }
  fn poke(p: ptr<function, vec2u>) -> u32 { (*p).x = 9u; return 0u; }
  fn triangle(n: u32) -> u32 { var s = 0u; for (var i = 1u; i <= n; i++) { s += i; } return s; }
  fn f(x: u32, y: u32, c: bool) -> u32 )";

const Case kCases[] = {
    {"ThroughLet", "let a = 2u; let b = a * 3u; return b + 4u;", "return 10u;"},
    {"ThroughVar", "var a = 2u; a *= 3u; a++; return a;", "return 7u;"},
    {"ThroughParts", "var a: array<vec2u, 2>; a[1].y = 5u; return a[1].y + a[0].x;", "return 5u;"},
    {"ThroughPointers", "var a = 1u; let p = &a; *p = 9u; return a;", "return 9u;"},
    {"ThroughCalls", "return triangle(100u);", "return 5050u;"},
    {"ThroughLoops", "var a = 1u; while a < 100u { a *= 3u; } return a;", "return 243u;"},
    {"ThroughCopies", "let a = x; var b = a; return b + y;", "return x + y;"},
    {"NotThroughAnUnknownIndex", "var a = array(1u, 2u); a[x] = 3u; return a[0];"},
    {"NotPastTheBudget", "return triangle(1000000u);"},

    {"DeadBranch", "let k = 1u; if k > 2u { return x; } return y;", "return y;"},
    {"DeadCase", "switch 2u { case 1u { return x; } default { return y; } }", "return y;"},
    {"DeadLoop", "for (var i = 4u; i < 2u; i *= x) { out[i] = 1u; } return x;", "return x;"},
    {"UnusedInitializer", "var r = 9u; if true { r = x * y; } return r;",
     "var r = x * y; return r;"},
    {"InitializerThatIsRead", "var r = x * y; r = r * r; return r;"},
    {"InitializerWithEffects", "var r = bump(); r = x * y; return r;"},
    {"InitializerThatGivesTheType", "var r = vec2u(); r = vec2(1, 2); return r[x];"},
    {"UnusedLet", "let a = triangle(x); let b = a + 1u; return y;", "return y;"},

    {"FactOfACondition", "if x < 4u { return x / 4u; } return y;",
     "if x < 4u { return 0u; } return y;"},
    {"FactOfAnExit", "if x > 3u { return y; } return x % 4u;", "if x > 3u { return y; } return x;"},
    {"FactOfACounter", "for (var i = 1u; i < x; i++) { out[i] = max(i, 1u); } return y;",
     "for (var i = 1u; i < x; i++) { out[i] = i; } return y;"},
    {"NoFactOfACounterThatWraps",
     "for (var i = 1u; i <= x; i++) { out[0] = max(i, 1u); } return y;"},
    {"NoFactAfterAContinue",
     "loop { if x > 3u { continue; } out[0] = 1u; continuing { break if min(x, 3u) > y; } } return "
     "y;"},
    {"NoFactOfSharedMemory", "out[0] = 1u; return out[0];"},

    {"MergeOfEqualValues", "var k = 4u; if c { k = 2u + 2u; } return k;", "return 4u;"},
    {"MergeOfConstants", "var k = 1u; if c { k = 5u; } else if x > y { k = 9u; } return k % 4u;",
     "return 1u;"},
    {"FlagAsItsCondition", "var k = 0u; if c { k = 1u; } if k != 0u { return x; } return y;",
     "if c { return x; } return y;"},
    {"FlagAsABool", "var k = 0; while out[0] > x { k = 1; } return select(x, y, k == 0);",
     "var k = false; while out[0] > x { k = true; } return select(y, x, k);"},
    {"FlagThatEscapes", "var k = 0u; if c { k = 1u; } put(&k, x); return u32(k == 1u);"},

    {"EffectOfADroppedOperand", "return bump() * 0u;"},
    {"EffectOfAnUnusedLet", "let unused = bump(); return x;", "_ = bump(); return x;"},
    {"EffectOfADecidedCondition", "if (bump() & 1u) < 2u { return x; } return y;"},
    {"EffectThatIsSkipped", "let no = false; return u32(no && bump() > 0u);", "return 0u;"},
    {"EffectBetweenTwoReads", "var a = 1u; return a + put(&a, x) + a;",
     "var a = 1u; return 1u + put(&a, x) + a;"},
    {"LoadBeforeAnIndexWithEffects", "var a = vec2(x, y); return (a + 0u)[poke(&a)];"},
    {"LoadOfASwizzleBeforeIt", "var a = vec2(x, y); return (a * 1u).yx[poke(&a)];"},
    {"LoadOfAPartBeforeIt",
     "var a = array(vec2(x, y), vec2(y, x)); return array(a[0], a[1])[0][poke(&a[0])];"},
    {"LoadOfRebuiltLanesBeforeIt", "var a = vec2(x, y) * y; return vec2(a.x, a.y)[poke(&a)];"},
    {"LoadThroughAPointerBeforeIt", "var a = vec2(x, y); let p = &a; return min(*p, *p)[poke(p)];"},
    {"LoadOfSharedMemoryBeforeIt", "return (pair | vec2u())[bump()];"},
    {"LoadBeforeAPureIndex", "var a = vec2(x, y); return (a + 0u)[y];",
     "var a = vec2(x, y); return a[y];"},
    {"ValueBeforeAnIndexWithEffects", "let a = vec2(x, y); return (a + 0u)[bump()];",
     "let a = vec2(x, y); return a[bump()];"},
    {"AssignmentToASwizzle",
     "var v = vec3(1u, 2u, 3u); v.zx = vec2(5u, 7u); return v.x * 10u + v.z;", "return 75u;"},
    {"UpdateOfASwizzle", "var v = vec3(1u, 2u, 3u); v.zyx.xy *= vec2(2u, 3u); return v.y + v.z;",
     "return 12u;"},
    {"SwizzleLeavesOtherComponents", "var v = vec3(x, y, 3u); v.yx = v.xy; return v.z;",
     "return 3u;"},
    {"NegativeZero",
     "let bits = 0x80000000u; return bitcast<u32>(select(bitcast<f32>(bits), 1f, c));"},
    {"NegativeZeroInALane", "let v = vec2f(0, 1); return bitcast<u32>((-v)[x]);"},
    {"NegativeZeroOfAnUpdate", "var z = 0f; z *= -1f; return bitcast<u32>(select(z, 1f, c));"},
    {"ZeroDivisor", "let zero = 0u; return x / zero;", "return x;"},
    {"WideShift", "let n = 33u; var a = 1u; return a << n;", "return 2u;"},
    {"IndexOutOfRange", "let i = 2; return vec2(x, y)[i];"},
    {"OverrideAsDivisor", "let one = 1u; return x / (o - one);"},
    {"OverrideShiftedOut", "let n = 4u; return o << n;"},
    {"DeclarationThatAContinueSkips",
     "let k = x * x + 1u; loop { if c { continue; } let a = x * x; out[0] = a; "
     "continuing { break if k - 1u > out[1]; } } return y;",
     "loop { if c { continue; } let a = x * x; out[0] = a; "
     "continuing { break if x * x > out[1]; } } return y;"},
    {"LastExitOfALoop", "loop { out[0]++; if false { break; } } return x;"},
};

class FoldCases : public testing::TestWithParam<Case> {};

TEST_P(FoldCases, GiveTheirBody) {
  const auto& [name, body, folded] = GetParam();
  EXPECT_EQ(LastBody(std::string(kPrelude) + "{" + body + "}"), folded != nullptr ? folded : body);
}

INSTANTIATE_TEST_SUITE_P(, FoldCases, testing::ValuesIn(kCases),
                         [](const auto& info) { return info.param.name; });

TEST(Fold, WritesFloatsThatReadBackToTheSameBits) {
  for (const char* value : {"0x1p-149f", "0x1.fffffep127f", "0x1.000002p0f", "16777216f", "0.1f"}) {
    const std::string body =
        LastBody("fn f() -> f32 { let a = " + std::string(value) + "; return -a; }");
    const std::string literal =
        body.substr(body.find('-') + 1, body.find(';') - body.find('-') - 1);
    EXPECT_EQ(Must(Must(Compile("")).Evaluate(literal + " == " + value)).AsBool(), true) << body;
    EXPECT_TRUE(literal.ends_with('f')) << body;
  }
}

TEST(Fold, TakesNoFactFromAFunctionWithFiniteMath) {
  const std::string source = R"(
    fn fast(x: f32) -> f32 { return x; }
    fn guard(x: f32) -> f32 { return min(fast(x), 0x1.fffffep127f); })";
  EXPECT_THAT(FoldText(source, {.finite_math_functions = {"fast"}}).source, HasSubstr("min("));
  EXPECT_THAT(FoldText(source, {.finite_math_functions = {"guard"}}).source,
              Not(HasSubstr("min(")));
  EXPECT_THAT(FoldText(source, {.finite_math = true}).source, Not(HasSubstr("min(")));
}

constexpr const char* kWithOverrides = R"(
  override given = 1u;
  override other = 2u;
  @group(0) @binding(0) var<storage, read_write> out: u32;
  fn helper() -> u32 { return other; }
  @compute @workgroup_size(1) fn main() { if given == 0u { out = helper(); } })";

TEST(Fold, KeepsTheInterfaceOfAnEntryPoint) {
  const FoldOptions options{.pipeline = {"main", {{"given", 3}}}};
  const std::string folded = FoldText(kWithOverrides, options).source;
  EXPECT_EQ(folded, R"(override other = 2u;
@group(0) @binding(0) var<storage, read_write> out: u32;

@compute @workgroup_size(1)
fn main() {
  _ = other;
  _ = &out;
}
)");
  EXPECT_EQ(FoldText(folded, {.pipeline = {"main"}}).source, folded);
}

TEST(Fold, KeepsAnOverrideThatWasNotGiven) {
  const std::string source = R"(
    const kScale = 2;
    @id(5) override debug = false;
    override scaled = given * kScale;
    override given = 1;
    override dropped = 1;
    @compute @workgroup_size(1) fn main() {})";
  const std::string folded =
      FoldText(source, {.pipeline = {"main", {{"given", 3}, {"dropped", 1}}}}).source;
  EXPECT_THAT(folded, HasSubstr("@id(5) override debug = false;"));
  EXPECT_THAT(folded, HasSubstr("override scaled = 6i;"));
  EXPECT_THAT(folded, Not(HasSubstr("dropped")));
  EXPECT_TRUE(Must(Compile(folded)).Specialize({"main", {{"5", 1}, {"scaled", 2}}}));
}

TEST(Fold, DropsAnUnusedDefaultThatWouldBeAnError) {
  const std::string source =
      "override d = 1; override q = 8 / d; @compute @workgroup_size(1) fn main() {}";
  EXPECT_THAT(FoldText(source, {.pipeline = {"main", {{"d", 0}}}}).source,
              HasSubstr("override q: i32;"));
}

TEST(Fold, RefusesAnOverrideOfNegativeZero) {
  const Module module = Must(Compile("override z = 1f;"));
  EXPECT_EQ(MustFail(Fold(module, {.pipeline = {.overrides = {{"z", -0.0}}}})).code,
            "bad-override-value");
}

TEST(Fold, WritesEachF16Exactly) {
  EXPECT_THAT(FoldText("enable f16; const k = 1229h / 4096h;").source,
              HasSubstr("const k = 0.300048828125h;"));
}

TEST(Fold, IgnoresAnEarlierSpecialization) {
  const Module module = Must(Compile(kWithOverrides));
  const Module specialized = Must(module.Specialize({.overrides = {{"given", 3}}}));
  EXPECT_EQ(Must(Fold(specialized)).source, Must(Fold(module)).source);
}

TEST(Fold, ReportsWhatPipelineCreationWould) {
  const Module module = Must(Compile("override d = 1; fn f(x: i32) -> i32 { return x / d; }"));
  const Diagnostic error = MustFail(Fold(module, {.pipeline = {.overrides = {{"d", 0}}}}));
  EXPECT_EQ(error.phase, Phase::kPipelineCreation);
  EXPECT_THAT(MustFail(Fold(module, {.finite_math_functions = {"d"}})).message,
              HasSubstr("not a function"));
}

TEST(Fold, CountsWhatItDid) {
  const std::string source =
      "fn f(x: u32) -> u32 { let k = 2u; if k > 1u { return x * (k + k); } return x; }";
  const Folded folded = FoldText(source);
  EXPECT_EQ(folded.statistics.bytes_before, source.size());
  EXPECT_EQ(folded.statistics.bytes_after, folded.source.size());
  EXPECT_EQ(folded.statistics.operations_before, 3U);
  EXPECT_EQ(folded.statistics.operations_after, 1U);
  EXPECT_EQ(folded.statistics.branches_decided, 1U);
}

}  // namespace
}  // namespace sheen
