#include "sheen/module.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cfenv>
#include <limits>
#include <string>

#include "test/api/must.h"

namespace sheen {
namespace {

using testing::HasSubstr;

constexpr const char* kPipelineSource = R"(
  @id(7) override width: u32;
  override height = width * 2;
  @compute @workgroup_size(width) fn main() {}
  @compute @workgroup_size(1) fn other() {}
)";

TEST(Compile, KeepsItsOwnCopyOfTheSource) {
  std::string source = "const answer = 6 * 7;";
  const Module module = Must(Compile(source));
  source.assign(source.size(), '?');
  EXPECT_EQ(module.FindDeclaration("answer")->initializer()->location().text(), "6 * 7");
  EXPECT_EQ(module.FindConstant("answer")->AsInt(), 42);
}

TEST(CompileOwned, GivesAModuleThatOutlastsTheString) {
  const Module module = Must(CompileOwned("const answer = 6 * 7;", {.name = "owned.wgsl"}));
  const Location location = module.FindDeclaration("answer")->initializer()->location();
  EXPECT_EQ(location.text(), "6 * 7");
  EXPECT_EQ(location.file(), "owned.wgsl");
}

TEST(Compile, AcceptsAnEmptyView) { EXPECT_TRUE(Must(Compile({})).declarations().empty()); }

TEST(Compile, LocatesAnErrorInCodePointsAndBytes) {
  const Diagnostic error = MustFail(Compile("\r\nconst é = nope;", {.name = "a.wgsl"}));
  EXPECT_EQ(error.severity, Severity::kError);
  EXPECT_EQ(error.phase, Phase::kShaderCreation);
  EXPECT_EQ(error.location.file(), "a.wgsl");
  EXPECT_EQ(error.location.start(), (Position{2, 11}));
  EXPECT_EQ(error.location.end(), (Position{2, 15}));
  EXPECT_EQ(error.location.offset(), 13);
  EXPECT_EQ(error.location.text(), "nope");
}

TEST(Compile, RunsTheValidator) {
  EXPECT_THAT(MustFail(Compile("fn f() { break; }")).message, HasSubstr("break"));
}

TEST(Compile, SucceedsWithAWarning) {
  const Result<Module> module = Compile("diagnostic(off, no_such_rule);");
  EXPECT_TRUE(module);
  ASSERT_EQ(module.diagnostics.size(), 1);
  EXPECT_EQ(module.diagnostics[0].severity, Severity::kWarning);
}

TEST(Compile, TakesAByteOrderMarkOnlyIfAsked) {
  const std::string source = "\xef\xbb\xbf" + std::string("const a = 1;");
  EXPECT_THAT(MustFail(Compile(source)).message, HasSubstr("byte order mark"));
  const Location a =
      Must(Compile(source, {.allow_byte_order_mark = true})).FindDeclaration("a")->location();
  EXPECT_EQ(a.start(), (Position{1, 1}));
  EXPECT_EQ(a.offset(), 3);
}

TEST(Compile, ReplacesInitialisersBeforeTypeChecking) {
  const char* source = "const n = nope; const twice = n * 2;";
  EXPECT_EQ(Must(Compile(source, {.defines = {{"n", "1.5"}}})).FindConstant("twice")->AsFloat(), 3);
  const Diagnostic error = MustFail(Compile(source, {.defines = {{"n", "1 + oops"}}}));
  EXPECT_EQ(error.location.text(), "oops");
  EXPECT_EQ(error.location.offset(), 4);
}

TEST(Compile, DisablesFeatures) {
  EXPECT_THAT(FeatureNames(), testing::Contains("f16"));
  EXPECT_THAT(MustFail(Compile("enable f16;", {.disabled_features = {"f16"}})).message,
              HasSubstr("f16"));
  EXPECT_THAT(MustFail(Compile("", {.disabled_features = {"f17"}})).message,
              HasSubstr("no such extension"));
}

TEST(Compile, IgnoresAndKeepsTheHostsRoundingMode) {
  std::fesetround(FE_DOWNWARD);
  const Result<Module> module = Compile("const third = 1f / 3f;");
  const Result<Value> tenth = module->Evaluate("1f / 10f");
  const int mode = std::fegetround();
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(mode, FE_DOWNWARD);
  EXPECT_EQ(module->FindConstant("third")->AsFloat(), 0x1.555556p-2);
  EXPECT_EQ(tenth->AsFloat(), 0x1.99999ap-4);
}

TEST(Module, FindsOnlyModuleScopeConstants) {
  const Module module =
      Must(Compile("var<private> v = 1; override o = 2; fn f() { const c = 3; }"));
  for (const char* name : {"v", "o", "f", "c", "", "vec2f"}) {
    EXPECT_FALSE(module.FindConstant(name)) << name;
  }
}

TEST(Module, EvaluatesInItsScope) {
  const Module module = Must(Compile("struct P { x: f32 } alias V = vec2u; const k = 3u;"));
  EXPECT_EQ(Must(module.Evaluate("V(k).y + 1")).AsInt(), 4);
  EXPECT_EQ(Must(module.Evaluate("array(P(), P(2))")).type().name(), "array<P, 2>");
  const Diagnostic error = MustFail(module.Evaluate("k / 0"));
  EXPECT_EQ(error.location.file(), "<expression>");
  EXPECT_EQ(error.location.start().line, 1);
}

TEST(Module, AnalysesWhatHasNoValue) {
  const Module module = Must(Compile("var<private> v: vec3f;"));
  const Expression expression = Must(module.Analyze("v.xy * 2"));
  EXPECT_EQ(expression.type()->name(), "vec2<f32>");
  EXPECT_EQ(expression.stage(), EvaluationStage::kRuntime);
  EXPECT_EQ(MustFail(module.Evaluate("1 + v.x")).location.text(), "v");
}

TEST(Module, RefusesWhatIsNotOneValue) {
  const Module module = Must(Compile("fn f() {}"));
  for (const char* text : {"", "1;", "1 2", "f", "f()", "vec2f", "read", "1); const a = (2"}) {
    EXPECT_FALSE(module.Evaluate(text)) << text;
  }
}

TEST(Module, IsKeptAliveByWhatItGave) {
  const Value value = Must(Must(Compile("struct S { a: vec2f }")).Evaluate("S(vec2(1, 2))"));
  EXPECT_EQ(Must(value.ToWgsl()), "S(vec2<f32>(1.0f, 2.0f))");
}

TEST(Specialize, TakesAnIdAndComputesDefaults) {
  const Module module = Must(Compile(kPipelineSource));
  const Module pipeline = Must(module.Specialize({.overrides = {{"7", 4}}}));
  EXPECT_EQ(pipeline.FindConstant("height")->AsInt(), 8);
  EXPECT_EQ(Must(pipeline.Evaluate("width + height")).AsInt(), 12);
  EXPECT_FALSE(module.FindConstant("height"));
  EXPECT_FALSE(Must(pipeline.Specialize({})).FindConstant("height"));
}

TEST(Specialize, NeedsOnlyTheOverridesThatTheEntryPointUses) {
  const Module module = Must(Compile(kPipelineSource));
  EXPECT_TRUE(module.Specialize({.entry_point = "other"}));
  const Diagnostic error = MustFail(module.Specialize({.entry_point = "main"}));
  EXPECT_EQ(error.phase, Phase::kPipelineCreation);
  EXPECT_THAT(error.message, HasSubstr("width"));
}

TEST(Specialize, RefusesWrongOptions) {
  const Module module = Must(Compile(kPipelineSource));
  const auto error = [&](const PipelineOptions& options) {
    return MustFail(module.Specialize(options)).message;
  };
  EXPECT_THAT(error({.entry_point = "mian"}), HasSubstr("no entry point named 'mian'"));
  EXPECT_THAT(error({.overrides = {{"depth", 1}}}), HasSubstr("depth"));
  EXPECT_THAT(error({.overrides = {{"7", -1}}}), HasSubstr("u32"));
  EXPECT_FALSE(module.Specialize({.overrides = {{"7", std::numeric_limits<double>::quiet_NaN()}}}));
  EXPECT_THAT(error({"main", {{"7", 0}}}), HasSubstr("workgroup"));
}

TEST(Module, NamesTheOverrideThatAnExpressionLacks) {
  const Diagnostic error = MustFail(Must(Compile(kPipelineSource)).Evaluate("height + 1"));
  EXPECT_THAT(error.message, HasSubstr("'width'"));
  ASSERT_EQ(error.notes.size(), 1);
  EXPECT_EQ(error.notes[0].location->start().line, 2);
}

TEST(Render, ColoursOnlyIfAsked) {
  const Diagnostic error = MustFail(Compile("const a = b;"));
  EXPECT_THAT(Render(error), testing::StartsWith("<source>:1:11: error: "));
  EXPECT_THAT(Render(error), testing::EndsWith("  const a = b;\n            ^\n"));
  EXPECT_THAT(Render(error, Color::kAnsi), HasSubstr("\x1b[1;31merror: \x1b[0m"));
}

TEST(EscapeForTerminal, LeavesOnlyWhatIsVisible) {
  EXPECT_EQ(EscapeForTerminal("é\x1b[2J\u202e\u202c\xff\u009b"),
            R"(é\u{1b}[2J\u{202e}\u{202c}\xff\u{9b})");
}

}  // namespace
}  // namespace sheen
