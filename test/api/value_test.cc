#include "sheen/value.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>
#include <limits>
#include <string_view>
#include <vector>

#include "sheen/module.h"
#include "test/api/must.h"

namespace sheen {
namespace {

using testing::ElementsAre;

Value ValueOf(std::string_view expression) {
  const char* source = "enable f16; struct Light { on: u32, color: vec3f, @size(16) gain: f32 }";
  return Must(Must(Compile(source)).Evaluate(expression));
}

template <typename Word>
std::vector<Word> WordsOf(std::string_view expression) {
  const std::vector<std::byte> bytes = Must(ValueOf(expression).ToBytes());
  std::vector<Word> words(bytes.size() / sizeof(Word));
  std::memcpy(words.data(), bytes.data(), bytes.size());
  return words;
}

TEST(Value, GivesScalarsExactly) {
  EXPECT_EQ(ValueOf("true").AsBool(), true);
  EXPECT_EQ(ValueOf("4294967295u").AsInt(), 4294967295);
  EXPECT_EQ(ValueOf("-1i").AsInt(), -1);
  EXPECT_EQ(ValueOf("-9223372036854775807 - 1").AsInt(), std::numeric_limits<int64_t>::min());
  EXPECT_EQ(ValueOf("0.1f").AsFloat(), double{0.1F});
  EXPECT_EQ(ValueOf("0.1h").AsFloat(), 0.0999755859375);
}

TEST(Value, ConvertsNothing) {
  EXPECT_FALSE(ValueOf("1").AsFloat());
  EXPECT_FALSE(ValueOf("1.0").AsInt());
  EXPECT_FALSE(ValueOf("1").AsBool());
  EXPECT_FALSE(ValueOf("vec2(1)").AsInt());
}

TEST(Value, GivesItsParts) {
  const Value light = ValueOf("Light(1, vec3(2, 3, 4), 5)");
  EXPECT_EQ(light.member("color")->element(2)->AsFloat(), 4);
  EXPECT_EQ(light.element(2)->AsFloat(), 5);
  EXPECT_FALSE(light.element(3));
  EXPECT_FALSE(light.member("colour"));
  EXPECT_FALSE(ValueOf("1").element(0));
  EXPECT_FALSE(ValueOf("vec2(1)").member("x"));
  EXPECT_EQ(ValueOf("mat2x3(1, 2, 3, 4, 5, 6)").element(1)->ToString(), "vec3(4.0, 5.0, 6.0)");
  EXPECT_THAT(Must(light.ToScalars()),
              ElementsAre(Scalar(int64_t{1}), Scalar(2.0), Scalar(3.0), Scalar(4.0), Scalar(5.0)));
}

TEST(Value, LaysOutBytesAsWgslDoes) {
  EXPECT_THAT(WordsOf<float>("Light(0, vec3(2, 3, 4), 5)"),
              ElementsAre(0, 0, 0, 0, 2, 3, 4, 5, 0, 0, 0, 0));
  EXPECT_THAT(WordsOf<float>("mat2x3(1, 2, 3, 4, 5, 6)"), ElementsAre(1, 2, 3, 0, 4, 5, 6, 0));
  EXPECT_THAT(WordsOf<int32_t>("array(vec3(1), vec3(-2))"), ElementsAre(1, 1, 1, 0, -2, -2, -2, 0));
  EXPECT_THAT(WordsOf<uint16_t>("vec3h(1, -2, 65504)"), ElementsAre(0x3c00, 0xc000, 0x7bff));
  EXPECT_THAT(WordsOf<uint32_t>("vec2(true, false)"), ElementsAre(1, 0));
}

TEST(Value, HasNoBytesIfItDoesNotFitItsConcreteType) {
  EXPECT_THAT(MustFail(ValueOf("vec2(1, 1 << 40)").ToBytes()).message, testing::HasSubstr("i32"));
  EXPECT_THAT(MustFail(ValueOf("1e100").ToBytes()).message, testing::HasSubstr("f32"));
}

TEST(Value, NeverExpandsAHugeZero) {
  const Value zeros = ValueOf("array<f32, 100000000>()");
  EXPECT_EQ(zeros.element(99999999)->AsFloat(), 0);
  EXPECT_EQ(Must(zeros.ToWgsl()), "array<f32, 100000000>()");
  EXPECT_THAT(MustFail(zeros.ToBytes()).message, testing::HasSubstr("limit"));
  EXPECT_THAT(MustFail(zeros.ToScalars()).message, testing::HasSubstr("limit"));
}

TEST(Value, ReadsBackFromWgsl) {
  for (const char* text : {"-2147483647i - 1", "-9223372036854775807 - 1", "1f / 3", "-0.0",
                           "vec2(0.1h)", "frexp(vec2(3.0, 5))", "modf(-1.5f)", "Light()",
                           "array(mat2x2(1, 2, 3, 4))", "0x1.fffffep127f", "0x1p-149f"}) {
    const Value value = ValueOf(text);
    const Value again = ValueOf(Must(value.ToWgsl()));
    EXPECT_EQ(again.type().name(), value.type().name()) << text;
    EXPECT_EQ(Must(again.ToScalars()), Must(value.ToScalars())) << text;
  }
}

TEST(Value, ReportsAPartThatNoNameInTheModuleGives) {
  const Module module =
      Must(Compile("const vec2 = 1; const v = array(vec2f(1, 2) < vec2f(2, 1));"));
  const Value whole = module.FindConstant("v").value();
  EXPECT_EQ(Must(whole.ToWgsl()), "v");
  EXPECT_THAT(MustFail(whole.element(0)->ToWgsl()).message, testing::HasSubstr("shadows"));
}

TEST(Type, DescribesAStructure) {
  const Type light = ValueOf("Light()").type();
  EXPECT_EQ(light.kind(), TypeKind::kStruct);
  EXPECT_THAT((std::vector{light.count(), light.size(), light.align()}), ElementsAre(3, 48, 16));
  const Member gain = light.member(2).value();
  EXPECT_EQ(gain.name, "gain");
  EXPECT_THAT((std::vector{gain.offset, gain.size, gain.type.size()}), ElementsAre(28, 16, 4));
  EXPECT_FALSE(light.member(3));
  EXPECT_FALSE(light.element());
}

TEST(Type, DescribesEachKind) {
  const Module module = Must(Compile(R"(
    alias a = bool; alias b = vec3u; alias c = mat4x3f; alias d = array<vec3f>;
    alias e = atomic<i32>; alias f = ptr<function, f32>; alias g = texture_2d<u32>;
    alias h = sampler_comparison;)"));
  std::vector<TypeKind> kinds;
  std::string parts;
  for (const Declaration& alias : module.declarations()) {
    const Type type = alias.type().value();
    kinds.push_back(type.kind());
    if (type.element()) parts += type.element()->name() + ":" + std::to_string(type.stride()) + " ";
  }
  using enum TypeKind;
  EXPECT_THAT(kinds,
              ElementsAre(kBool, kVector, kMatrix, kArray, kAtomic, kPointer, kTexture, kSampler));
  EXPECT_EQ(parts, "u32:4 vec3<f32>:16 vec3<f32>:16 i32:0 f32:0 u32:0 ");
  EXPECT_TRUE(ValueOf("array(1.0)").type().is_abstract());
  EXPECT_FALSE(ValueOf("array(1f)").type().is_abstract());
}

}  // namespace
}  // namespace sheen
