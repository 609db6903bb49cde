// Each operation's results and errors, through the resolver.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <initializer_list>
#include <string>
#include <utility>

#include "src/base/float_environment.h"
#include "src/base/warnings.h"
#include "src/parser/parse.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/resolver/resolve.h"
#include "src/sem/constant_text.h"

namespace sheen::resolver {
namespace {

// The value as WGSL, which shows its type too, or else the first error.
std::string Evaluate(std::string_view expression) {
  const ScopedFloatEnvironment environment;
  ast::Tree tree;
  diag::List diagnostics;
  parser::ParseModule(
      "",
      Format(
          "enable f16; struct Pair { a: i32, b: vec2f } var<private> n: i32; var<private> x: f32;"
          "fn f() { _ = $0; }",
          expression),
      {}, tree, diagnostics);
  if (diagnostics.has_errors()) return Format("a syntax error in $0", expression);
  const auto program = Resolve(tree, {}, diagnostics);
  if (diagnostics.has_errors()) return diagnostics.TakeSorted({})[0].message;
  const sem::Constant value = (*program)[ast::ExprId(tree.expressions.size() - 1)].original_value();
  return value ? sem::ToWgsl(value).value() : "run time";
}

using Cases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

// The right sides are evaluated too, so any spelling of the same type and bits will do.
void ExpectValues(Cases cases) {
  for (const auto& [expression, value] : cases) {
    const std::string expected = Evaluate(value);
    ASSERT_EQ(Evaluate(expected), expected) << value << " is not a value";
    EXPECT_EQ(Evaluate(expression), expected) << expression;
  }
}

void ExpectErrors(Cases cases) {
  for (const auto& [expression, message] : cases) {
    EXPECT_THAT(Evaluate(expression), testing::HasSubstr(std::string(message))) << expression;
  }
}

TEST(ConstEval, ReadsLiterals) {
  EXPECT_EQ(Evaluate("0xffu"), "255u");
  EXPECT_EQ(Evaluate("0x1f"), "31");
  EXPECT_EQ(Evaluate("0x1.8p1f"), "3.0f");
  EXPECT_EQ(Evaluate("0x.8"), "0.5");
  EXPECT_EQ(Evaluate("2h"), "2.0h");
  EXPECT_EQ(Evaluate("1e-400"), "0.0");
  EXPECT_EQ(Evaluate("9223372036854775807"), "9223372036854775807");
  ExpectErrors({{"9223372036854775808", "does not fit in 'abstract-int'"},
                {"2147483648i", "2147483648i does not fit in 'i32'"},
                {"0x100000000u", "does not fit in 'u32'"},
                {"1e309", "does not fit in 'abstract-float'"},
                {"3.4028236e38f", "does not fit in 'f32'"},
                {"65505h", "does not fit in 'f16'"},
                {"0x1.000001p0f", "is not exactly an 'f32'"},
                {"0x1.00000000000000001p0f", "is not exactly an 'f32'"},
                {"0x1p-2000h", "is not exactly an 'f16'"}});
}

TEST(ConstEval, RoundsLiteralsOnce) {
  ExpectValues({{"2049h", "2048h"},
                {"2051h", "2052h"},
                {"2049.00000000000000000001h", "2050h"},
                {"2050.99999999999999999999h", "2050h"},
                {"16777217f", "16777216f"},
                {"1.6777217000000000000001e7f", "16777218f"}});
}

TEST(ConstEval, Converts) {
  ExpectValues({{"u32(-1i)", "4294967295u"},
                {"i32(4294967295u)", "-1i"},
                {"i32(-3.9f)", "-3i"},
                {"u32(-1f)", "0u"},
                {"u32(1e20f)", "4294967040u"},
                {"i32(1e20f)", "2147483520i"},
                {"i32(1e20)", "2147483647i"},
                {"i32(-1e20f)", "i32(-2147483648)"},
                {"f32(0x1000001000000001)", "0x1.000002p60f"},
                {"f16(2049.0000001)", "2050h"},
                {"bool(-0.0)", "false"},
                {"vec2f(vec2(true, false))", "vec2(1f, 0f)"},
                {"mat2x2h(mat2x2f(1, 2, 3, 4))", "mat2x2(1h, 2h, 3h, 4h)"},
                {"array<array<u32, 2>, 1>(array(1, 2))", "array(array(1u, 2u))"}});
  ExpectErrors(
      {{"u32(-1)", "-1 does not fit in 'u32', which holds 0 to 4294967295"},
       {"f16(vec2(1, 70000).y)", "70000 does not fit in 'f16', whose largest magnitude is 65504"},
       {"array(array(1e39), array(1f))", "1e39 does not fit in 'f32'"}});
}

TEST(ConstEval, BuildsAndTakesApartComposites) {
  ExpectValues({{"vec4(vec2(1, 2), 3, 4).wzx", "vec3(4, 3, 1)"},
                {"vec3(7u)", "vec3(7u, 7u, 7u)"},
                {"mat2x3(1, 2, 3, 4, 5, 6)[1]", "vec3(4.0, 5.0, 6.0)"},
                {"Pair(1, vec2(2, 3)).b.y", "3f"},
                {"array<Pair, 1000000>()[999999].b", "vec2(0f, 0f)"}});
  ExpectErrors({{"array(1, 2)[2]", "the index 2 is outside 'array<abstract-int, 2>'"},
                {"vec2(1, 2)[-1]", "the index -1 is outside"}});
}

TEST(ConstEval, WrapsConcreteIntegersOnly) {
  ExpectValues({{"2147483647i + 1", "i32(-2147483648)"},
                {"0u - 1", "4294967295u"},
                {"0xffffffffu * 0xffffffffu", "1u"},
                {"-i32(-2147483648)", "i32(-2147483648)"},
                {"abs(-9223372036854775807 - 1)", "-9223372036854775807 - 1"},
                {"-7 / 2", "-3"},
                {"-7 % vec2(2, -4)", "vec2(-1, -3)"},
                {"dot(vec2(0x80000000u, 3), vec2(2u, 5))", "15u"}});
  ExpectErrors({{"9223372036854775807 + 1",
                 "9223372036854775807 + 1 has no value in 'abstract-int': the result overflows"},
                {"-2 - 9223372036854775807", "overflows"},
                {"4294967296 * 4294967296", "overflows"},
                {"dot(vec2(4294967296), vec2(4294967296))", "overflows"},
                {"1u / 0", "1 / 0 has no value in 'u32': the divisor is zero"},
                {"i32(-2147483648) / -1", "the quotient overflows"},
                {"i32(-2147483648) % -1", "the quotient overflows"}});
}

TEST(ConstEval, ComparesAndShortCircuits) {
  ExpectValues({{"vec3(1, 2, 3) < vec3(2.0)", "vec3(true, false, false)"},
                {"vec3(1, 2, 3) <= vec3(2)", "vec3(true, true, false)"},
                {"vec3(1, 2, 3) > vec3(2u)", "vec3(false, false, true)"},
                {"vec3(1, 2, 3) >= vec3(2h)", "vec3(false, true, true)"},
                {"0.0 == -0.0", "true"},
                {"!(true != false)", "false"},
                {"all(vec2(true, false))", "false"},
                {"any(vec2(true, false))", "true"},
                {"select(vec2(1, 2), vec2(3, 4), vec2(true, false))", "vec2(3, 2)"},
                {"false && 1 / 0 == 0", "false"},
                {"true || sqrt(-1.0) == 0", "true"}});
  ExpectErrors({{"false & (1 / 0 == 0)", "the divisor is zero"}});
}

TEST(ConstEval, WorksOnBits) {
  ExpectValues({{"~0u", "4294967295u"},
                {"(6 & 3) | (8 ^ 24)", "18"},
                {"-1i << 31", "i32(-2147483648)"},
                {"1 << 62", "0x4000000000000000"},
                {"0 << 100", "0"},
                {"-5 >> 100", "-1"},
                {"0x80000000u >> 31", "1u"},
                {"countLeadingZeros(vec2(0, 1))", "vec2(32i, 31i)"},
                {"countTrailingZeros(vec2(0u, 8u))", "vec2(32u, 3u)"},
                {"countOneBits(-1)", "32i"},
                {"firstLeadingBit(vec4(0, -1, -5, 5))", "vec4(-1i, -1i, 2i, 2i)"},
                {"firstLeadingBit(vec2(0u, 0x80000000u))", "vec2(0xffffffffu, 31u)"},
                {"firstTrailingBit(vec2(0, 12))", "vec2(-1i, 2i)"},
                {"extractBits(0xf0i, 4, 4)", "-1i"},
                {"extractBits(0xf0u, 4, 4)", "15u"},
                {"extractBits(-1i, 32, 0)", "0i"},
                {"insertBits(0xffu, 0x12u, 4, 4)", "0x2fu"},
                {"insertBits(0, -2, 0, 32)", "-2i"},
                {"reverseBits(3u)", "0xc0000000u"}});
  ExpectErrors({{"1i << 31", "overflows"},
                {"2u << 31", "overflows"},
                {"1 << 63", "overflows"},
                {"-1 << 64", "overflows"}});
}

TEST(ConstEval, Packs) {
  ExpectValues({{"bitcast<u32>(-1f)", "0xbf800000u"},
                {"bitcast<u32>(4294967295)", "4294967295u"},
                {"bitcast<vec2h>(0xc0003c00u)", "vec2(1h, -2h)"},
                {"bitcast<vec2i>(vec4h(0, -0.0, 1, 0))", "vec2i(-2147483648, 0x3c00)"},
                {"pack4x8snorm(vec4(1, -1, 0.5, -9))", "0x8140817fu"},
                {"pack4x8unorm(vec4(1, -1, 0.5, 9))", "0xff8000ffu"},
                {"pack2x16snorm(vec2(1, -1))", "0x80017fffu"},
                {"pack2x16unorm(vec2(1, 0.5))", "0x8000ffffu"},
                {"pack2x16float(vec2(1, -2))", "0xc0003c00u"},
                {"pack4xI8(vec4(-1, 256, 1, 2))", "0x020100ffu"},
                {"pack4xI8Clamp(vec4(-200, 200, 1, 2))", "0x02017f80u"},
                {"pack4xU8Clamp(vec4(300, 0, 1, 2))", "0x020100ffu"},
                {"unpack4x8snorm(0x80817f00u)", "vec4f(0, 1, -1, -1)"},
                {"unpack2x16unorm(0xffff0000u)", "vec2f(0, 1)"},
                {"unpack2x16float(0xc0003c00u)", "vec2f(1, -2)"},
                {"unpack4xI8(0x020180ffu)", "vec4i(-1, -128, 1, 2)"},
                {"dot4I8Packed(0xff02u, 0x0304u)", "5i"},
                {"bitcast<u32>(-1)", "4294967295u"},
                {"dot4U8Packed(0xff02u, 0x0304u)", "773u"}});
  ExpectErrors({{"bitcast<f32>(0x7f800000u)", "an infinity or a NaN"},
                {"bitcast<u32>(4294967296)", "does not fit in 32 bits"},
                {"unpack2x16float(0x7e00u)", "an infinity or a NaN"},
                {"pack2x16float(vec2(0, 65505))", "outside the range of 'f16'"}});
}

TEST(ConstEval, ComputesNumericBuiltins) {
  ExpectValues(
      {{"5.5 % -2", "1.5"},
       {"sign(vec3(-2.5, 0, 7))", "vec3(-1.0, 0.0, 1.0)"},
       {"clamp(vec3(1, 5, 9), vec3(2), vec3(8u))", "vec3(2u, 5u, 8u)"},
       {"min(1, 2.5) + max(3, 2)", "4.0"},
       {"saturate(vec2(-1, 2))", "vec2(0.0, 1.0)"},
       {"step(vec2(1, 2), vec2(1))", "vec2(1.0, 0.0)"},
       {"smoothstep(4, 0, 1f)", "0.84375f"},
       {"mix(vec2(0, 4), vec2(4, 0), 0.25)", "vec2(1.0, 3.0)"},
       {"fma(4097f, 4097f, 0x1p-60f)", "16785410f"},
       {"round(vec3(0.5, 1.5, -2.5))", "vec3(0.0, 2.0, -2.0)"},
       {"vec4(ceil(-1.5), floor(-1.5), trunc(-1.5), fract(-1.25))", "vec4(-1, -2, -1, 0.75)"},
       {"modf(-1.25f).fract", "-0.25f"},
       {"modf(vec2(2.5)).whole", "vec2(2.0)"},
       {"frexp(vec2(0h, 12h)).exp", "vec2(0i, 4i)"},
       {"frexp(12.0).fract", "0.75"},
       {"ldexp(0.75, 4)", "12.0"},
       {"ldexp(0.75, 4i)", "12.0"},
       {"ldexp(1.0, -9223372036854775807)", "0.0"},
       {"quantizeToF16(2049.5)", "2050f"},
       {"degrees(radians(180.0))", "180.0"},
       {"pow(2, 10)", "1024.0"}});
  ExpectErrors(
      {{"1e38f * 10", "1e38 * 10.0 has no value in 'f32': the result overflows"},
       {"0.0 / 0", "the divisor is zero"},
       {"1h % 0", "the divisor is zero"},
       {"sqrt(-1h)", "sqrt(-1.0) has no value in 'f16': the argument must not be negative"},
       {"log(0.0)", "must be above 0"},
       {"inverseSqrt(0f)", "must be above 0"},
       {"acos(1.5)", "from -1 to 1"},
       {"acosh(0.5)", "at least 1"},
       {"atanh(1f)", "below 1"},
       {"pow(-2, 2)", "the base must not be negative"},
       {"pow(0, 0)", "needs an exponent above 0"},
       {"exp(12h)", "overflows"},
       {"quantizeToF16(65505)", "outside the range of 'f16'"}});
}

TEST(ConstEval, ComputesElementaryFunctions) {
  ExpectValues({{"sin(0.75f)", "0.6816388f"},
                {"cos(0.75f)", "0.73168887f"},
                {"tan(0.75f)", "0.93159646f"},
                {"asin(0.75f)", "0.8480621f"},
                {"acos(0.75f)", "0.72273425f"},
                {"atan(0.75f)", "0.6435011f"},
                {"sinh(0.75f)", "0.8223167f"},
                {"cosh(0.75f)", "1.2946833f"},
                {"tanh(0.75f)", "0.63514895f"},
                {"asinh(0.75f)", "0.6931472f"},
                {"acosh(1.5f)", "0.96242365f"},
                {"atanh(0.75f)", "0.97295507f"},
                {"exp(0.75f)", "2.117f"},
                {"log(0.75f)", "-0.2876821f"},
                {"log2(0.75f)", "-0.4150375f"},
                {"degrees(0.75f)", "42.971835f"},
                {"radians(0.75f)", "0.01308997f"},
                {"exp2(0.75f)", "1.6817928f"},
                {"inverseSqrt(0.75f)", "1.1547005f"},
                {"atan2(1f, -2f)", "2.67794504f"},
                {"pow(3f, 0.75f)", "2.2795071f"}});
}

TEST(ConstEval, RoundsEachStepOfAFloatRemainder) {
  ExpectValues({{"1f % 0.1f", "0f"}, {"2.5 % 0.1", "0.0"}, {"-4h % 2h", "0h"}});
  ExpectErrors({{"1e38f % 1e-10f", "a step of the computation overflows"}});
}

TEST(ConstEval, ComputesGeometry) {
  ExpectValues({{"cross(vec3(1, 2, 3), vec3(4, 5, 6))", "vec3(-3.0, 6.0, -3.0)"},
                {"length(vec2(3, 4)) + length(-1) + distance(vec2(1, 1), vec2(6, 13))", "19.0"},
                {"normalize(vec2f(0, -2))", "vec2f(0, -1)"},
                {"faceForward(vec2(1, 2), vec2(1, 0), vec2(1, 0))", "vec2(-1.0, -2.0)"},
                {"reflect(vec2(1, -1), vec2(0, 1))", "vec2(1.0, 1.0)"},
                {"refract(vec2(0, -1), vec2(0, 1), 0.5)", "vec2(0.0, -1.0)"},
                {"refract(vec2(1, 0), vec2(0, 1), 2)", "vec2(0.0, 0.0)"},
                {"mat2x3(1, 2, 3, 4, 5, 6) * vec2(1, 10)", "vec3(41.0, 52.0, 63.0)"},
                {"vec3(1, 10, 100) * mat2x3(1, 2, 3, 4, 5, 6)", "vec2(321.0, 654.0)"},
                {"mat2x2(1, 2, 3, 4) * mat3x2(1, 0, 0, 1, 1, 1)", "mat3x2(1, 2, 3, 4, 4, 6)"},
                {"2 * mat2x2(1, 2, 3, 4) - mat2x2(1, 1, 1, 1)", "mat2x2(1, 3, 5, 7)"},
                {"transpose(mat2x3(1, 2, 3, 4, 5, 6))", "mat3x2(1, 4, 2, 5, 3, 6)"},
                {"determinant(mat4x4(1, 0, 2, -1, 3, 0, 0, 5, 2, 1, 4, -3, 1, 0, 5, 0))", "30.0"}});
  ExpectErrors({{"normalize(vec2(0.0))", "the length is zero"}});
}

TEST(ConstEval, KeepsPrecisionInFormulasButReportsAnyOverflow) {
  ExpectValues(
      {{"dot(vec3(1e8f, 1, -1e8), vec3(1))", "1f"},
       {"dot(vec3(1e20f, 1, -1e20f), vec3(1))", "1f"},
       {"dot(vec3(1e300, 1e-300, -1e300), vec3(1))", "1e-300"},
       // Each exact length is a tie, until a tiny lane breaks it.
       {"length(vec2(10066335f, 13421780f))", "16777224f"},
       {"length(vec3(10066335f, 13421780f, 1e-40f))", "16777226f"},
       {"length(vec2(5404319552844597.0, 7205759403792796.0))", "9007199254740996.0"},
       {"length(vec2(5404319552844603.0, 7205759403792804.0))", "9007199254741004.0"},
       {"length(vec3(5404319552844603.0, 7205759403792804.0, 1e-300))", "9007199254741006.0"},
       {"normalize(vec2(-0.0, 2.0))", "vec2(-0.0, 1.0)"},
       {"dot(vec2(-0f, 0f), vec2(1f, -1f))", "-0f"},
       {"dot(vec2(-1f, 1f), vec2(1f))", "0f"},
       {"length(vec2(0x3p-100f, 0x4p-100f))", "0x5p-100f"}});
  ExpectErrors({{"length(vec2(300h, 400h))", "a step of the computation overflows"},
                {"smoothstep(0, 1e-30f, 1e30f)", "a step of the computation overflows"},
                {"fma(2h, 40000h, -40000h)", "a step of the computation overflows"}});
}

TEST(ConstEval, ChecksCallsThatAreOnlyPartlyConstant) {
  ExpectErrors(
      {{"n / vec2(1, 0)", "_ / vec2(1, 0) has no value in 'vec2<i32>': the divisor is zero"},
       {"n % 0", "the divisor is zero"},
       {"n >> 32", "a shift must be by less than 32"},
       {"clamp(x, 2, 1)", "'low' is above 'high'"},
       {"smoothstep(1, 1, x)", "the two edges are equal"},
       {"ldexp(x, 129)", "the exponent is above 128"},
       {"extractBits(n, 0xffffffff, 2)", "add up to more than 32"}});
  for (const char* valid :
       {"x / 0", "n << 31", "clamp(1, x, 0)", "ldexp(x, 128)", "insertBits(n, n, 40, u32(n))"}) {
    EXPECT_EQ(Evaluate(valid), "run time") << valid;
  }
}

TEST(ConstEval, GivesRunTimeResultsWhereTheyAreDefined) {
  Arena arena;
  ConstEval eval(arena, ConstEval::Semantics::kRuntime);
  const auto apply = [&](ConstEval::Evaluator operation, int64_t a, int64_t b) {
    const std::array args = {sem::Constant::FromScalar(sem::kI32, sem::Scalar::Int(a)),
                             sem::Constant::FromScalar(sem::kI32, sem::Scalar::Int(b))};
    return (eval.*operation)(sem::kI32, args).scalar().as_int();
  };
  EXPECT_EQ(apply(&ConstEval::Divide, 7, 0), 7);
  EXPECT_EQ(apply(&ConstEval::Remainder, 7, 0), 0);
  EXPECT_EQ(apply(&ConstEval::Divide, INT32_MIN, -1), INT32_MIN);
  EXPECT_EQ(apply(&ConstEval::ShiftLeft, 0x40000001, 34), 4);
  EXPECT_EQ(apply(&ConstEval::ShiftRight, -8, 33), -4);

  const sem::Constant zero = sem::Constant::Zero(sem::kF32);
  EXPECT_FALSE(eval.Divide(sem::kF32, std::array{zero, zero}));
}

}  // namespace
}  // namespace sheen::resolver
