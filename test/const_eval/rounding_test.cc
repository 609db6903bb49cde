// f32 and f16 results must be the nearest to the exact ones, which MPFR supplies.

#include <gtest/gtest.h>
#include <mpfr.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "src/base/float16.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/constant_text.h"

namespace sheen::resolver {
namespace {

class Big {
 public:
  explicit Big(double initial, mpfr_prec_t precision = 256) {
    mpfr_init2(value_, precision);
    mpfr_set_d(value_, initial, MPFR_RNDN);
  }
  Big(const Big&) = delete;
  Big& operator=(const Big&) = delete;
  ~Big() { mpfr_clear(value_); }
  mpfr_ptr get() { return value_; }

 private:
  mpfr_t value_;
};

// `compute` stores a result, and returns the sign of its rounding error as MPFR's functions do.
template <typename Compute>
std::optional<double> Nearest(const sem::Type* type, Compute compute) {
  const bool is_f16 = type == sem::kF16;
  Big result(0, is_f16 ? 11 : 24);
  const int error = compute(result.get());
  const mpfr_exp_t least = mpfr_get_emin();
  const mpfr_exp_t most = mpfr_get_emax();
  mpfr_set_emin(is_f16 ? -23 : -148);
  mpfr_set_emax(is_f16 ? 16 : 128);
  mpfr_subnormalize(result.get(), mpfr_check_range(result.get(), error, MPFR_RNDN), MPFR_RNDN);
  mpfr_set_emin(least);
  mpfr_set_emax(most);
  const double value = mpfr_get_d(result.get(), MPFR_RNDN);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

sem::Constant Number(const sem::Type* type, double value) {
  return sem::Constant::FromScalar(type, sem::Scalar::Float(value));
}

std::optional<double> ValueOf(sem::Constant result) {
  return result ? std::optional(result.scalar().as_float()) : std::nullopt;
}

std::vector<double> EveryF16() {
  std::vector<double> values;
  for (int bits = 0; bits <= 0xffff; ++bits) {
    const double value = F16FromBits(static_cast<uint16_t>(bits));
    if (std::isfinite(value)) values.push_back(value);
  }
  return values;
}

// Half are spread over all magnitudes, and half are from 1/16 to 16.
std::vector<double> SomeF32(uint32_t seed) {
  std::mt19937 random(seed);
  std::vector<double> values;
  while (values.size() < 20000) {
    auto bits = static_cast<uint32_t>(random());
    if (values.size() % 2 == 0) bits = (bits & 0x83ffffff) + (123 << 23);
    if (std::isfinite(std::bit_cast<float>(bits))) values.push_back(std::bit_cast<float>(bits));
  }
  return values;
}

int Degrees(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  Big radian(0);
  mpfr_const_pi(radian.get(), mode);
  mpfr_ui_div(radian.get(), 180, radian.get(), mode);
  return mpfr_mul(result, x, radian.get(), mode);
}

int Radians(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  Big degree(0);
  mpfr_const_pi(degree.get(), mode);
  mpfr_div_ui(degree.get(), degree.get(), 180, mode);
  return mpfr_mul(result, x, degree.get(), mode);
}

int Fract(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  Big whole(0);
  mpfr_floor(whole.get(), x);
  return mpfr_sub(result, x, whole.get(), mode);
}

// WGSL's has a smaller domain than C's.
int Pow(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode) {
  if (mpfr_sgn(x) > 0 || (mpfr_sgn(x) == 0 && mpfr_sgn(y) > 0)) return mpfr_pow(result, x, y, mode);
  mpfr_set_nan(result);
  return 0;
}

struct Unary {
  const char* name;
  ConstEval::Evaluator evaluate;
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
};

const Unary kUnary[] = {
    {"sin", &ConstEval::Sin, mpfr_sin},
    {"cos", &ConstEval::Cos, mpfr_cos},
    {"tan", &ConstEval::Tan, mpfr_tan},
    {"asin", &ConstEval::Asin, mpfr_asin},
    {"acos", &ConstEval::Acos, mpfr_acos},
    {"atan", &ConstEval::Atan, mpfr_atan},
    {"sinh", &ConstEval::Sinh, mpfr_sinh},
    {"cosh", &ConstEval::Cosh, mpfr_cosh},
    {"tanh", &ConstEval::Tanh, mpfr_tanh},
    {"asinh", &ConstEval::Asinh, mpfr_asinh},
    {"acosh", &ConstEval::Acosh, mpfr_acosh},
    {"atanh", &ConstEval::Atanh, mpfr_atanh},
    {"exp", &ConstEval::Exp, mpfr_exp},
    {"exp2", &ConstEval::Exp2, mpfr_exp2},
    {"log", &ConstEval::Log, mpfr_log},
    {"log2", &ConstEval::Log2, mpfr_log2},
    {"sqrt", &ConstEval::Sqrt, mpfr_sqrt},
    {"inverseSqrt", &ConstEval::InverseSqrt, mpfr_rec_sqrt},
    {"degrees", &ConstEval::Degrees, Degrees},
    {"radians", &ConstEval::Radians, Radians},
    {"ceil", &ConstEval::Ceil, mpfr_rint_ceil},
    {"floor", &ConstEval::Floor, mpfr_rint_floor},
    {"round", &ConstEval::Round, mpfr_rint_roundeven},
    {"trunc", &ConstEval::Trunc, mpfr_rint_trunc},
    {"fract", &ConstEval::Fract, Fract},
    {"abs", &ConstEval::Abs, mpfr_abs},
};

class OneArgument : public testing::TestWithParam<Unary> {
 protected:
  static void ExpectNearest(const sem::Type* type, const std::vector<double>& inputs) {
    Arena arena;
    ConstEval eval(arena);
    for (const double x : inputs) {
      ASSERT_EQ(ValueOf((eval.*GetParam().evaluate)(type, std::array{Number(type, x)})),
                Nearest(type,
                        [&](mpfr_ptr result) {
                          return GetParam().exact(result, Big(x, 24).get(), MPFR_RNDN);
                        }))
          << std::hexfloat << x;
    }
  }
};

TEST_P(OneArgument, IsNearestForEveryF16) { ExpectNearest(sem::kF16, EveryF16()); }
TEST_P(OneArgument, IsNearestForSampledF32) { ExpectNearest(sem::kF32, SomeF32(1)); }

INSTANTIATE_TEST_SUITE_P(, OneArgument, testing::ValuesIn(kUnary),
                         [](const auto& info) { return info.param.name; });

struct Binary {
  const char* name;
  ConstEval::Evaluator evaluate;
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
};

const Binary kBinary[] = {
    {"add", &ConstEval::Add, mpfr_add},
    {"subtract", &ConstEval::Subtract, mpfr_sub},
    {"multiply", &ConstEval::Multiply, mpfr_mul},
    {"divide", &ConstEval::Divide, mpfr_div},
    {"remainder", &ConstEval::Remainder, mpfr_fmod},
    {"atan2", &ConstEval::Atan2, mpfr_atan2},
    {"pow", &ConstEval::Pow, Pow},
};

class TwoArguments : public testing::TestWithParam<Binary> {
 protected:
  static void ExpectNearest(const sem::Type* type, const std::vector<double>& inputs) {
    Arena arena;
    ConstEval eval(arena);
    std::mt19937 random(2);
    for (const double x : inputs) {
      // Small whole numbers make exact ties.
      const double y =
          random() % 4 == 0 ? static_cast<double>(random() % 4) : inputs[random() % inputs.size()];
      ASSERT_EQ(
          ValueOf((eval.*GetParam().evaluate)(type, std::array{Number(type, x), Number(type, y)})),
          Nearest(type,
                  [&](mpfr_ptr result) {
                    return GetParam().exact(result, Big(x, 24).get(), Big(y, 24).get(), MPFR_RNDN);
                  }))
          << std::hexfloat << x << ", " << y;
    }
  }
};

TEST_P(TwoArguments, IsNearestForSampledF16) { ExpectNearest(sem::kF16, EveryF16()); }
TEST_P(TwoArguments, IsNearestForSampledF32) { ExpectNearest(sem::kF32, SomeF32(3)); }

INSTANTIATE_TEST_SUITE_P(, TwoArguments, testing::ValuesIn(kBinary),
                         [](const auto& info) { return info.param.name; });

TEST(Rounding, FmaAndLdexpRoundOnce) {
  Arena arena;
  ConstEval eval(arena);
  std::mt19937 random(5);
  for (const sem::Type* type : {sem::kF16, sem::kF32}) {
    const std::vector<double> inputs = type == sem::kF16 ? EveryF16() : SomeF32(6);
    for (const double x : inputs) {
      const double y = inputs[random() % inputs.size()];
      const double z = inputs[random() % inputs.size()];
      const std::array operands = {Number(type, x), Number(type, y), Number(type, z)};
      // The specification lets `fma` round the product, so that must not overflow either.
      const sem::Constant product = eval.Multiply(type, std::span(operands).first(2));
      if (product && eval.Add(type, std::array{product, operands[2]})) {
        ASSERT_EQ(ValueOf(eval.Fma(type, operands)),
                  Nearest(type,
                          [&](mpfr_ptr result) {
                            return mpfr_fma(result, Big(x).get(), Big(y).get(), Big(z).get(),
                                            MPFR_RNDN);
                          }))
            << std::hexfloat << x << ", " << y << ", " << z;
      }
      const int exponent = static_cast<int>(random() % 48) - 32;
      const auto power = sem::Constant::FromScalar(sem::kI32, sem::Scalar::Int(exponent));
      ASSERT_EQ(ValueOf(eval.Ldexp(type, std::array{operands[0], power})),
                Nearest(type,
                        [&](mpfr_ptr result) {
                          return mpfr_mul_2si(result, Big(x).get(), exponent, MPFR_RNDN);
                        }))
          << std::hexfloat << x << ", " << exponent;
    }
  }
}

TEST(Rounding, QuantizeToF16IsNearest) {
  Arena arena;
  ConstEval eval(arena);
  for (const double x : SomeF32(7)) {
    if (std::abs(x) > kMaxF16) continue;
    ASSERT_EQ(ValueOf(eval.QuantizeToF16(sem::kF32, std::array{Number(sem::kF32, x)})),
              Nearest(sem::kF16, [&](mpfr_ptr result) { return mpfr_set_d(result, x, MPFR_RNDN); }))
        << std::hexfloat << x;
  }
}

TEST(Rounding, ConversionsAreNearestAroundEveryF16Tie) {
  Arena arena;
  ConstEval eval(arena);
  for (uint16_t bits = 0; F16FromBits(bits) < kMaxF16; ++bits) {
    const double tie = (F16FromBits(bits) + F16FromBits(bits + 1)) / 2;
    for (const double x : {std::nextafter(tie, 0), tie, -std::nextafter(tie, kMaxF16)}) {
      ASSERT_EQ(
          ValueOf(eval.Convert(sem::kF16, Number(sem::kAbstractFloat, x))),
          Nearest(sem::kF16, [&](mpfr_ptr result) { return mpfr_set_d(result, x, MPFR_RNDN); }))
          << std::hexfloat << x;
    }
  }
}

TEST(Rounding, TextReadsBackToTheSameValue) {
  Arena arena;
  ConstEval eval(arena);
  const auto expect_round_trips = [&](const sem::Type* type, ast::LiteralKind kind,
                                      const std::vector<double>& values) {
    for (const double x : values) {
      const std::string text = sem::ToWgsl(Number(type, std::abs(x))).value();
      ASSERT_EQ(ValueOf(eval.Literal(kind, text)), std::abs(x)) << text;
    }
  };
  expect_round_trips(sem::kF16, ast::LiteralKind::kF16, EveryF16());
  expect_round_trips(sem::kF32, ast::LiteralKind::kF32, SomeF32(4));
  expect_round_trips(sem::kF32, ast::LiteralKind::kF32, {0x1.fffffep127, 0x1p-149, 0x1p-126});
}

}  // namespace
}  // namespace sheen::resolver
