#include "sheen/pipeline.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "sheen/module.h"
#include "sheen/reflect.h"
#include "test/api/must.h"

namespace sheen {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// `pattern` for each number below `count`, which stands for its $0. Its $1 is one more.
std::string Repeat(int count, const std::string& pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    text +=
        absl::StrReplaceAll(pattern, {{"$0", std::to_string(i)}, {"$1", std::to_string(i + 1)}});
  }
  return text;
}

std::string Compute(const std::string& body) {
  return "@compute @workgroup_size(1) fn main() {" + body + "}";
}
std::string Vertex(const std::string& body) {
  return "@vertex fn main() -> @builtin(position) vec4f {" + body + "return vec4f(); }";
}
std::string Fragment(const std::string& body) { return "@fragment fn main() {" + body + "}"; }

// Each makes a module whose `main` needs a limit of at least `n`.
using MakeShader = std::function<std::string(int n)>;

MakeShader Filling(const std::string& pattern, int less = 0) {
  return [=](int n) { return absl::Substitute(pattern, n - less); };
}

MakeShader Binding(const std::string& declaration, std::string (*stage)(const std::string&)) {
  return [=](int n) {
    return Repeat(n, "@group(0) @binding($0) " + declaration + ";") + stage(Repeat(n, "_ = v$0;"));
  };
}

std::map<std::string_view, MakeShader> ShadersByLimit() {
  const std::string buffer = "var<storage> v$0: u32";
  const std::string texture = "var v$0: texture_storage_2d<r32uint, read>";
  const auto sized = [](const std::string& variable) -> MakeShader {
    return [=](int n) {
      return absl::Substitute("$0 v: buffer<$1>;", variable, (n + 3) / 4 * 4) + Compute("_ = &v;");
    };
  };
  return {
      {"maxBindGroups",
       Filling("@group($0) @binding(0) var<uniform> u: f32; @fragment fn main() { _ = u; }", 1)},
      {"maxBindingsPerBindGroup",
       Filling("@group(0) @binding($0) var<uniform> u: f32; @fragment fn main() { _ = u; }", 1)},
      {"maxSampledTexturesPerShaderStage", Binding("var v$0: texture_depth_2d", Compute)},
      {"maxSamplersPerShaderStage", Binding("var v$0: sampler_comparison", Fragment)},
      {"maxStorageBuffersPerShaderStage", Binding(buffer, Fragment)},
      {"maxStorageBuffersInVertexStage", Binding(buffer, Vertex)},
      {"maxStorageBuffersInFragmentStage", Binding(buffer, Fragment)},
      {"maxStorageTexturesPerShaderStage", Binding(texture, Compute)},
      {"maxStorageTexturesInVertexStage", Binding(texture, Vertex)},
      {"maxStorageTexturesInFragmentStage", Binding(texture, Fragment)},
      {"maxUniformBuffersPerShaderStage", Binding("var<uniform> v$0: u32", Vertex)},
      {"maxUniformBufferBindingSize", sized("@group(0) @binding(0) var<uniform>")},
      {"maxStorageBufferBindingSize", sized("@group(0) @binding(0) var<storage>")},
      {"maxImmediateSize", Filling("struct S { @size($0) a: u32 } var<immediate> s: S;"
                                   "@fragment fn main() { _ = s; }")},
      {"maxVertexAttributes", Filling("@vertex fn main(@location($0) a: vec4f) -> "
                                      "@builtin(position) vec4f { return a; }",
                                      1)},
      {"maxInterStageShaderVariables", Filling("@fragment fn main(@location($0) a: f32) {}", 1)},
      {"maxColorAttachments", Filling("@fragment fn main() -> @location($0) f32 { return 0; }", 1)},
      {"maxComputeWorkgroupStorageSize", sized("var<workgroup>")},
      {"maxComputeInvocationsPerWorkgroup",
       Filling("@compute @workgroup_size(($0 + 15) / 16, 16) fn main() {}")},
      {"maxComputeWorkgroupSizeX", Filling("@compute @workgroup_size($0) fn main() {}")},
      {"maxComputeWorkgroupSizeY", Filling("@compute @workgroup_size(1, $0) fn main() {}")},
      {"maxComputeWorkgroupSizeZ", Filling("@compute @workgroup_size(1, 1, $0) fn main() {}")},
  };
}

TEST(DeviceLimits, HoldEachAtItsDefaultAndAtADevicesOwn) {
  for (const auto& [name, default_value] : ShaderLimits()) {
    SCOPED_TRACE(name);
    const MakeShader make = ShadersByLimit().at(name);
    const int usual = static_cast<int>(default_value);
    EXPECT_TRUE(Must(Compile(make(usual))).Specialize({"main"}));
    EXPECT_EQ(MustFail(Must(Compile(make(usual + 1))).Specialize({"main"})).code, "device-limit");

    for (const int own : {usual / 2, usual * 2}) {
      const std::vector<Limit> limits = {{"maxComputeInvocationsPerWorkgroup", 1e6},
                                         {std::string(name), static_cast<double>(own)}};
      const Module inside = Must(Compile(make(own)));
      EXPECT_TRUE(inside.Specialize({.entry_point = "main", .limits = limits}));
      EXPECT_THAT(CheckEntryPoints(inside, limits), IsEmpty());
      const Module outside = Must(Compile(make(own + 1)));
      const std::string cause = absl::Substitute("the device's $0 is $1", std::string(name), own);
      EXPECT_THAT(MustFail(outside.Specialize({.entry_point = "main", .limits = limits})).message,
                  HasSubstr(cause));
      EXPECT_THAT(CheckEntryPoints(outside, limits),
                  ElementsAre(Field(&Diagnostic::message, HasSubstr(cause))));
    }
  }
}

TEST(DeviceLimits, RefuseWrongNamesAndValues) {
  const Module module = Must(Compile(Compute("")));
  EXPECT_TRUE(module.Specialize({.limits = {{"maxBufferSize", 1}, {"maxBindGroups", 1e300}}}));
  EXPECT_THAT(MustFail(module.Specialize({.limits = {{"maxBindGroup", 1}}})).notes.at(0).message,
              HasSubstr("maxBindGroups"));
  for (const double value : {-1.0, 0.5, std::nan(""), HUGE_VAL}) {
    EXPECT_THAT(CheckEntryPoints(module, {{"maxBindGroups", value}}),
                ElementsAre(Field(&Diagnostic::severity, Severity::kError)));
  }
}

TEST(CheckEntryPoints, AgreesWithSpecializeOnRandomCallGraphs) {
  constexpr int kCount = 12;
  std::mt19937 random(1);
  std::map<bool, int> verdicts;
  for (int round = 0; round < 60; ++round) {
    std::string source = Repeat(kCount,
                                "@group(0) @binding($0) var<storage> s$0: u32;"
                                "var<workgroup> w$0: array<vec4u, 30 * $1>; override o$0 = $1;");
    for (int i = 0; i < kCount; ++i) {
      std::string body = absl::Substitute("_ = s$0; _ = s$1; _ = w$2[o$3 * 3];", random() % kCount,
                                          random() % kCount, random() % kCount, random() % kCount);
      for (int call = 0; call < 2 && i > 0; ++call)
        body += absl::Substitute("f$0();", random() % i);
      source += absl::Substitute("fn f$0() {$1} @compute @workgroup_size(1) fn e$0() { f$0(); }", i,
                                 body);
    }
    const Module module = Must(Compile(source));
    std::set<std::string> warned;
    for (const Diagnostic& warning : CheckEntryPoints(module)) {
      warned.insert(warning.message.substr(1, warning.message.find('\'', 1) - 1));
    }
    for (int i = 0; i < kCount; ++i) {
      const std::string name = absl::Substitute("e$0", i);
      EXPECT_EQ(warned.contains(name), !module.Specialize({name})) << name << " in " << source;
      ++verdicts[warned.contains(name)];
    }
  }
  EXPECT_GT(verdicts[false], 100);
  EXPECT_GT(verdicts[true], 100);
}

TEST(CheckEntryPoints, FindsTheOneThatFailsAmongManyOnALongChain) {
  constexpr int kCount = 5000;
  const std::string source =
      Repeat(9, "@group(0) @binding($0) var<storage> s$0: u32;") +
      Repeat(kCount, "fn f$0() { f$1(); } @compute @workgroup_size(1) fn e$0() { f$0(); }") +
      absl::Substitute("fn f$0() {$1}", kCount, Repeat(8, "_ = s$0;")) + Compute("f0(); _ = s8;");
  EXPECT_THAT(CheckEntryPoints(Must(Compile(source))),
              ElementsAre(Field(&Diagnostic::message, HasSubstr("'main' uses 9 storage buffers"))));
}

TEST(CheckEntryPoints, WarnsOfAnEntryPointWhoseErrorFollowsManyOthers) {
  const std::string source = "override zero = 0;" + Repeat(150, "fn unused$0() { _ = 1 / zero; }") +
                             Compute("_ = 1 / zero;");
  EXPECT_THAT(CheckEntryPoints(Must(Compile(source))),
              ElementsAre(Field(&Diagnostic::message, HasSubstr("'main' cannot make a pipeline"))));
}

TEST(CheckEntryPoints, UsesTheValuesOfASpecializedModule) {
  const Module module = Must(Compile("override n: u32; @compute @workgroup_size(n) fn main() {}"));
  EXPECT_THAT(CheckEntryPoints(module), IsEmpty());
  EXPECT_THAT(CheckEntryPoints(Must(module.Specialize({.overrides = {{"n", 257}}}))),
              ElementsAre(Field(&Diagnostic::code, "invalid-pipeline")));
}

TEST(OverrideValues, TheLastOfANameAndANumberWins) {
  const Module module = Must(Compile("@id(7) override a = 1u;" + Compute("_ = a;")));
  const auto value = [&](std::vector<Override> overrides) {
    return Must(module.Specialize({"main", std::move(overrides)})).FindConstant("a")->ToString();
  };
  EXPECT_EQ(value({{"a", 2}, {"7", 3}}), "3");
  EXPECT_EQ(value({{"7", -3}, {"a", 2}}), "2");
  EXPECT_THAT(module.Specialize({"main", {{"a", 2}}}).diagnostics,
              ElementsAre(Field(&Diagnostic::code, "override-by-name")));
  EXPECT_THAT(module.Specialize({"main", {{"7", 2}}}).diagnostics, IsEmpty());
  EXPECT_THAT(module.Specialize({.overrides = {{"a", 2}}}).diagnostics, IsEmpty());
}

TEST(RenderPipeline, MergesTheLayoutsOfItsStages) {
  const Module module = Must(Compile(R"(
    @group(1) @binding(0) var<uniform> small: f32;
    @group(1) @binding(0) var<uniform> large: mat4x4f;
    @group(0) @binding(1) var loaded: texture_2d<f32>;
    @group(0) @binding(1) var sampled: texture_2d<f32>;
    @group(0) @binding(0) var linear: sampler;
    @group(0) @binding(2) var<storage> unused: u32;
    @vertex fn v() -> @builtin(position) vec4f { return small * textureLoad(loaded, vec2(0), 0); }
    @fragment fn f() -> @location(0) vec4f { return large * textureSample(sampled, linear, vec2f()); }
    @fragment fn other() { _ = unused; })"));
  const Reflection reflection =
      Must(Reflect(Must(module.Specialize({.entry_point = "f", .other_entry_point = "v"}))));
  EXPECT_EQ(reflection.entry_points.size(), 2);
  const std::vector<Reflection::Binding>& layout = reflection.layout;
  ASSERT_EQ(layout.size(), 3);
  EXPECT_EQ(layout[0].name, "linear");
  EXPECT_EQ(layout[0].visibility, 2);
  EXPECT_EQ(layout[1].visibility, 3);
  EXPECT_EQ(layout[1].sample_type, SampleType::kFloat);
  EXPECT_EQ(layout[2].visibility, 3);
  EXPECT_EQ(layout[2].min_size, 64);
  EXPECT_THAT(Must(Reflect(module)).layout, IsEmpty());
}

TEST(BufferViews, NeedABindingThatHoldsTheLargestType) {
  const Module module = Must(Compile(R"(
    @group(0) @binding(0) var<storage> b: buffer;
    fn inner(p: ptr<storage, buffer>) { let q = p; _ = *bufferView<mat4x4f>(q, 128); }
    fn outer(p: ptr<storage, buffer>) { inner(p); }
    @compute @workgroup_size(1) fn direct() { _ = *bufferView<vec4u>(&b, 0); }
    @compute @workgroup_size(1) fn called() { _ = *bufferView<u32>(&b, 0); outer(&b); })"));
  const Reflection reflection = Must(Reflect(module));
  EXPECT_EQ(reflection.entry_points[0].bindings[0].min_size, 16);
  EXPECT_EQ(reflection.entry_points[1].bindings[0].min_size, 64);
  EXPECT_EQ(reflection.bindings[0].min_size, 64);
  EXPECT_THAT(Must(ExportHostCode(module, HostLanguage::kC)), HasSubstr("b_min_size, 64"));
  EXPECT_THAT(CheckEntryPoints(module, {{"maxStorageBufferBindingSize", 60}}),
              ElementsAre(Field(&Diagnostic::message, HasSubstr("'called'"))));
}

}  // namespace
}  // namespace sheen
