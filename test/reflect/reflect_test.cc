#include "sheen/reflect.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "test/api/must.h"

namespace sheen {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Reflection ReflectSource(const std::string& source) { return Must(Reflect(Must(Compile(source)))); }

std::vector<std::string> NamesOf(const auto& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return names;
}

// The sample type that `body`, a fragment entry point's, gives the texture `t`.
SampleType SampleTypeAfter(const std::string& body) {
  return ReflectSource(R"(
    @group(0) @binding(0) var t: texture_2d<f32>;
    @group(0) @binding(1) var other: texture_2d<f32>;
    @group(0) @binding(2) var s: sampler;
    fn sample_first(a: texture_2d<f32>, b: texture_2d<f32>) {
      let same = (a);
      _ = textureSample(same, s, vec2(0)) + textureLoad(b, vec2(0), 0);
    }
    fn sample_second(a: texture_2d<f32>, b: texture_2d<f32>) { sample_first(b, a); }
    fn never_called() { _ = textureSample(t, s, vec2(0)); }
    @fragment fn main() {)" +
                       body + "}")
      .bindings[0]
      .sample_type;
}

TEST(Reflect, AFloatTextureIsFilterableOnlyIfASamplerReadsIt) {
  for (const char* body : {"_ = textureSample(t, s, vec2(0));", "sample_first(t, other);",
                           "_ = textureGather(0, t, s, vec2(0));", "sample_second(other, t);",
                           "let a = t; let b = a; if false { sample_first(b, other); }"}) {
    EXPECT_EQ(SampleTypeAfter(body), SampleType::kFloat) << body;
  }
  for (const char* body : {"", "_ = textureLoad(t, vec2(0), 0); _ = s;", "sample_first(other, t);",
                           "sample_second(t, other);"}) {
    EXPECT_EQ(SampleTypeAfter(body), SampleType::kUnfilterableFloat) << body;
  }
}

TEST(Reflect, ListsWhatAnEntryPointReachesInSourceOrder) {
  const Reflection reflection = ReflectSource(R"(
    @group(0) @binding(1) var<uniform> b: f32;
    @group(0) @binding(0) var<uniform> a: f32;
    @group(0) @binding(2) var<uniform> shadowed: f32;
    override base = 1; override derived = base + 1; override unused = 3;
    var<private> start = derived;
    fn helper() { _ = b; _ = start; }
    @compute @workgroup_size(1) fn main() { _ = a; helper(); let shadowed = 1; _ = shadowed; })");
  EXPECT_THAT(NamesOf(reflection.entry_points[0].bindings), ElementsAre("b", "a"));
  EXPECT_THAT(NamesOf(reflection.entry_points[0].overrides), ElementsAre("base", "derived"));
  EXPECT_EQ(reflection.bindings[0].visibility, 4);
  EXPECT_EQ(reflection.bindings[2].visibility, 0);
}

TEST(Reflect, ADefaultThatFailsIsMissingAndNoError) {
  const Reflection reflection = ReflectSource(R"(
    override n = 0u; override ratio = 8u / n;
    var<workgroup> cells: array<u32, n>;
    @compute @workgroup_size(n, 2) fn main() { cells[0] = ratio; })");
  EXPECT_TRUE(reflection.overrides[0].default_value);
  EXPECT_FALSE(reflection.overrides[1].default_value);
  EXPECT_THAT(reflection.entry_points[0].workgroup_size, ElementsAre(std::nullopt, 2, 1));
  EXPECT_EQ(reflection.entry_points[0].workgroup_memory, std::nullopt);
}

TEST(Reflect, AGivenOverrideKeepsItsDefault) {
  const Module module = Must(Compile("override a = 1; override b = a * 2;"));
  const Reflection reflection = Must(Reflect(Must(module.Specialize({.overrides = {{"a", 5}}}))));
  EXPECT_EQ(reflection.overrides[0].default_value.value().AsInt(), 1);
  EXPECT_EQ(reflection.overrides[0].value.value().AsInt(), 5);
  EXPECT_EQ(reflection.overrides[1].default_value.value().AsInt(), 10);
}

TEST(Reflect, CountsWorkgroupAndImmediateBytes) {
  const Reflection reflection = ReflectSource(R"(
    enable f16;
    var<workgroup> flag: bool; var<workgroup> five: array<f32, 5>; var<workgroup> unused: mat4x4f;
    var<immediate> pushed: vec3h;
    @compute @workgroup_size(1) fn main() { flag = five[0] < f32(pushed.x); })");
  EXPECT_EQ(reflection.entry_points[0].workgroup_memory, 16 + 32);
  EXPECT_EQ(reflection.entry_points[0].immediate_size, 8);
}

TEST(Reflect, LeavesOutValuesOnceTheirSumIsTooLarge) {
  const Result<Reflection> reflection = Reflect(
      Must(Compile("const a = array<f32, 1500000>(); const b = a; const c = array(1, 2);")));
  ASSERT_EQ(reflection.diagnostics.size(), 1);
  EXPECT_THAT(reflection.diagnostics[0].message, HasSubstr("the value of 'b' is left out"));
  EXPECT_TRUE(reflection->constants[0].value);
  EXPECT_FALSE(reflection->constants[1].value);
  EXPECT_TRUE(reflection->constants[2].value);
}

TEST(Reflect, RefusesManyEntryPointsThatEachReachMuch) {
  std::string source = "fn f0() {}";
  for (int i = 1; i <= 1100; ++i) {
    const std::string number = std::to_string(i);
    source.append("fn f" + number).append("() { f" + std::to_string(i - 1) + "(); }");
    source.append("@fragment fn e" + number).append("() { f1100(); }");
  }
  const Module module = Must(Compile(source));
  EXPECT_THAT(MustFail(Reflect(module)).message, HasSubstr("reflect one at a time"));
  EXPECT_THAT(NamesOf(Must(Reflect(Must(module.Specialize({.entry_point = "e9"})))).entry_points),
              ElementsAre("e9"));
}

TEST(ExportHostCode, RefusesATextThatRepeatsALongNameTooOften) {
  const Module module = Must(
      Compile("struct S { " + std::string(10000, 'm') + ": u32 } const a = array<S, 1000000>();"));
  EXPECT_THAT(MustFail(ExportHostCode(module, HostLanguage::kRust)).message,
              HasSubstr("longer than the limit"));
}

TEST(ExportHostCode, WritesTheDeepestType) {
  std::string type = "u32";
  for (int i = 0; i < 250; ++i) type = std::string("array<").append(type).append(", 1>");
  EXPECT_THAT(Must(ExportHostCode(Must(Compile("const a = " + type + "();")), HostLanguage::kC)),
              HasSubstr(std::string(250, '{') + "0" + std::string(250, '}')));
}

}  // namespace
}  // namespace sheen
