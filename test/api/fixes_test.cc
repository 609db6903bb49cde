#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "sheen/module.h"
#include "test/api/must.h"

namespace sheen {
namespace {

std::string InFragmentShader(const std::string& statement) {
  return R"(
    struct Light { colour: vec3f }
    @group(0) @binding(0) var<storage> list: array<f32>;
    @group(0) @binding(1) var image: texture_2d<f32>;
    @group(0) @binding(2) var linear: sampler;
    fn put(p: ptr<function, f32>) {}
    @fragment fn main(@location(0) v: vec3f) {
      var i = 1; var u = 1u; var x = 1f; var light: Light;
      )" +
         statement + "\n}";
}

std::string Mended(std::string source) {
  std::vector<Edit> edits = MustFail(Compile(source)).fixes.at(0).edits;
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.location.offset(); });
  std::ranges::reverse(edits);
  for (const auto& [at, text] : edits) source.replace(at.offset(), at.length(), text);
  return source;
}

TEST(Fixes, GiveValidCode) {
  const std::pair<std::string, std::string> cases[] = {
      {"x = i * 0.5;", "x = f32(i) * 0.5;"},
      {"x = (i + 1) * x;", "x = f32(i + 1) * x;"},
      {"_ = i + u;", "_ = i + i32(u);"},
      {"_ = u < i;", "_ = i32(u) < i;"},
      {"_ = i << i;", "_ = i << u32(i);"},
      {"_ = v * i;", "_ = v * f32(i);"},
      {"_ = v < x;", "_ = v < vec3f(x);"},
      {"if(u & 1) {}", "if bool(u & 1) {}"},
      {"x += i;", "x += f32(i);"},
      {"x = u;", "x = f32(u);"},
      {"light.colour = 0.5;", "light.colour = vec3f(0.5);"},
      {"x = sqrt(i);", "x = sqrt(f32(i));"},
      {"x = pow(i, u);", "x = pow(f32(i), f32(u));"},
      {"_ = clamp(v, 0.0, 1.0);", "_ = clamp(v, vec3(0.0), vec3(1.0));"},
      {"_ = max(v, i);", "_ = max(v, vec3f(f32(i)));"},
      {"put(x);", "put(&x);"},
      {"x = &x;", "x = x;"},
      {"abs(x);", "_ = abs(x);"},
      {"_ = light.color;", "_ = light.colour;"},
      {"_ = lerp(x, x, x);", "_ = mix(x, x, x);"},
      {"_ = lenght(v);", "_ = length(v);"},
      {"float y = 1.0;", "var y: f32 = 1.0;"},
      {"const int n = 1;", "const n: i32 = 1;"},
      {"++i;", "i++;"},
      {"u = list.length();", "u = arrayLength(&list);"},
      {"x = 1\nx = 2;", "x = 1;\nx = 2;"},
      {"if v.x > 0 { _ = textureSample(image, linear, v.xy, vec2(1)); }",
       "if v.x > 0 { _ = textureSampleLevel(image, linear, v.xy, 0, vec2(1)); }"},
  };
  for (const auto& [wrong, right] : cases) {
    EXPECT_EQ(Mended(InFragmentShader(wrong)), InFragmentShader(right));
    EXPECT_TRUE(Compile(InFragmentShader(right))) << right;
  }
  EXPECT_EQ(Mended("const a = 1h;"), "enable f16;\nconst a = 1h;");
}

TEST(Fixes, AreLeftOutIfTheyWouldNotCompile) {
  for (const char* wrong : {"put(light.colour.x);", "let f32 = 1; x = i * 0.5;"}) {
    EXPECT_TRUE(MustFail(Compile(InFragmentShader(wrong))).fixes.empty()) << wrong;
  }
}

TEST(Fixes, NeverDropAFractionFromAnOperand) {
  EXPECT_TRUE(MustFail(Compile(InFragmentShader("i *= 0.5;"))).fixes.empty());
}

}  // namespace
}  // namespace sheen
