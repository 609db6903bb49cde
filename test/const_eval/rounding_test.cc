// ConstEval's operators, rounding builtins, conversions and literals against MPFR.

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/constant_text.h"
#include "test/const_eval/reference.h"
#include "test/const_eval/samples.h"

namespace sheen::reference {
namespace {

using resolver::ConstEval;
using sem::ScalarKind;
using enum ScalarKind;

constexpr size_t kSampleCount = 10000;

sem::Constant Number(ScalarKind kind, double value) {
  return sem::Constant::FromScalar(sem::ScalarType(kind), sem::Scalar::Float(value));
}

// The same bits, or a failure where `expected` is not finite.
testing::AssertionResult Is(sem::Constant found, double expected) {
  if (found ? AreSame(found.scalar().as_float(), expected) : !std::isfinite(expected)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << (found ? ToText(found) : "a failure") << ", not " << expected;
}

class Rounding : public testing::Test {
 protected:
  Arena arena_;
  ConstEval eval_{arena_};
  Samples samples_{1};
};

int Fract(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  Big whole(0, 53);
  mpfr_floor(whole.get(), x);
  return mpfr_sub(result, x, whole.get(), mode);
}

struct Unary {
  const char* name;
  ConstEval::Evaluator evaluate;
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
};

TEST_F(Rounding, OneArgumentIsNearest) {
  for (const Unary& function : {
           Unary{"sqrt", &ConstEval::Sqrt, mpfr_sqrt},
           Unary{"ceil", &ConstEval::Ceil, mpfr_rint_ceil},
           Unary{"floor", &ConstEval::Floor, mpfr_rint_floor},
           Unary{"round", &ConstEval::Round, mpfr_rint_roundeven},
           Unary{"trunc", &ConstEval::Trunc, mpfr_rint_trunc},
           Unary{"fract", &ConstEval::Fract, Fract},
           Unary{"abs", &ConstEval::Abs, mpfr_abs},
           Unary{"-", &ConstEval::Negate, mpfr_neg},
       }) {
    for (const ScalarKind kind : kFloatKinds) {
      for (const double x : samples_.Spread(kind, kSampleCount)) {
        const auto exact = [&](mpfr_ptr to) {
          return function.exact(to, Big(x, 53).get(), MPFR_RNDN);
        };
        const std::array args = {Number(kind, x)};
        ASSERT_TRUE(Is((eval_.*function.evaluate)(args[0].type(), args), Nearest(kind, exact)))
            << std::hexfloat << function.name << " " << x;
      }
    }
  }
}

using MpfrOperator = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

double NearestOf(ScalarKind kind, double x, MpfrOperator exact, double y) {
  return Nearest(
      kind, [&](mpfr_ptr to) { return exact(to, Big(x, 53).get(), Big(y, 53).get(), MPFR_RNDN); });
}

TEST_F(Rounding, EachOperatorAndEachStepOfARemainderIsNearest) {
  for (const ScalarKind kind : kFloatKinds) {
    const sem::Type* type = sem::ScalarType(kind);
    for (const double x : samples_.Spread(kind, kSampleCount)) {
      const double y = samples_.Next(kind);
      const std::array args = {Number(kind, x), Number(kind, y)};
      const double quotient = NearestOf(kind, x, mpfr_div, y);
      const double multiple = NearestOf(kind, y, mpfr_mul, std::trunc(quotient));
      for (const auto& [found, expected] : {
               std::pair(eval_.Add(type, args), NearestOf(kind, x, mpfr_add, y)),
               std::pair(eval_.Subtract(type, args), NearestOf(kind, x, mpfr_sub, y)),
               std::pair(eval_.Multiply(type, args), NearestOf(kind, x, mpfr_mul, y)),
               std::pair(eval_.Divide(type, args), quotient),
               std::pair(eval_.Remainder(type, args), NearestOf(kind, x, mpfr_sub, multiple)),
           }) {
        ASSERT_TRUE(Is(found, expected)) << std::hexfloat << x << ", " << y;
      }
    }
  }
}

TEST_F(Rounding, LdexpRoundsOnce) {
  for (const ScalarKind kind : kFloatKinds) {
    for (const double x : samples_.Spread(kind, kSampleCount)) {
      const int spread = kind == kF16 ? 30 : kind == kF32 ? 160 : 1100;
      const int twos = static_cast<int>(samples_.Below(spread + 15)) - spread;
      const std::array args = {Number(kind, x),
                               sem::Constant::FromScalar(sem::kI32, sem::Scalar::Int(twos))};
      const auto exact = [&](mpfr_ptr to) {
        return mpfr_mul_2si(to, Big(x, 53).get(), twos, MPFR_RNDN);
      };
      ASSERT_TRUE(Is(eval_.Ldexp(args[0].type(), args), Nearest(kind, exact)))
          << std::hexfloat << x << ", " << twos;
    }
  }
}

TEST_F(Rounding, QuantizeToF16IsNearest) {
  for (const double x : samples_.Spread(kF32, kSampleCount)) {
    const double expected = std::abs(x) > kMaxF16 ? HUGE_VAL : Nearest(kF16, Big(x, 53));
    ASSERT_TRUE(Is(eval_.QuantizeToF16(sem::kF32, std::array{Number(kF32, x)}), expected))
        << std::hexfloat << x;
  }
}

TEST_F(Rounding, ConversionsAreNearestAroundEveryF16Tie) {
  for (uint16_t bits = 0; F16FromBits(bits) < kMaxF16; ++bits) {
    const double tie = (F16FromBits(bits) + F16FromBits(bits + 1)) / 2;
    for (const double x : {std::nextafter(tie, 0), tie, -std::nextafter(tie, kMaxF16)}) {
      ASSERT_TRUE(
          Is(eval_.Convert(sem::kF16, Number(kAbstractFloat, x)), Nearest(kF16, Big(x, 53))))
          << std::hexfloat << x;
    }
  }
}

ast::LiteralKind LiteralKindOf(ScalarKind kind) {
  if (kind == kAbstractFloat) return ast::LiteralKind::kAbstractFloat;
  return kind == kF32 ? ast::LiteralKind::kF32 : ast::LiteralKind::kF16;
}

double NearestToText(ScalarKind kind, const std::string& text) {
  return Nearest(
      kind, [&](mpfr_ptr to) { return mpfr_strtofr(to, text.c_str(), nullptr, 0, MPFR_RNDN); });
}

TEST_F(Rounding, AbstractLiteralsAreNearestToBothEndsOfTheRange) {
  for (size_t i = 0; i < kSampleCount; ++i) {
    const bool is_hex = i % 2 == 0;
    const std::string_view alphabet = is_hex ? "000008f123456789abcdef" : "000005912345678";
    std::string text(samples_.Below(24) + 1, '0');
    for (char& digit : text) digit = alphabet[samples_.Below(alphabet.size())];
    text.insert(samples_.Below(text.size() + 1), ".");
    const int exponent = (is_hex ? 1050 : 315) + static_cast<int>(samples_.Below(100)) - 50;
    const int sign = samples_.Below(2) == 0 ? 1 : -1;
    text = (is_hex ? "0x" + text + 'p' : text + 'e') + std::to_string(sign * exponent);
    ASSERT_TRUE(
        Is(eval_.Literal(LiteralKindOf(kAbstractFloat), text), NearestToText(kAbstractFloat, text)))
        << text;
  }
}

TEST_F(Rounding, TextReadsBackToTheSameValue) {
  for (const ScalarKind kind : kFloatKinds) {
    std::vector<double> values = samples_.Spread(kind, kSampleCount);
    values.insert(values.end(), {sem::MaxFloat(kind), sem::RoundTo(kind, 0x1p-149)});
    for (const double x : values) {
      const std::string text = sem::ToWgsl(Number(kind, std::abs(x))).value();
      ASSERT_TRUE(Is(eval_.Literal(LiteralKindOf(kind), text), std::abs(x))) << text;
    }
  }
}

TEST_F(Rounding, F32TextSurvivesRoundingToADoubleFirst) {
  std::vector<double> values = samples_.Spread(kF32, kSampleCount);
  // Their shortest decimals are, or round to, a tie.
  values.insert(values.end(), {7.038531e-26F, 9e9F});
  for (const double x : values) {
    const std::string text = sem::ToWgsl(Number(kF32, x)).value();
    ASSERT_EQ(NearestToText(kF32, text), x) << text;
    ASSERT_EQ(sem::RoundTo(kF32, NearestToText(kAbstractFloat, text)), x) << text;
  }
}

TEST_F(Rounding, EveryF16IsWrittenExactly) {
  for (const double x : samples_.Spread(kF16, 0)) {
    const std::string text = sem::ToWgsl(Number(kF16, x)).value();
    Big read(0, 11);
    ASSERT_EQ(mpfr_strtofr(read.get(), text.c_str(), nullptr, 0, MPFR_RNDN), 0) << text;
    ASSERT_EQ(mpfr_get_d(read.get(), MPFR_RNDN), x) << text;
  }
}

}  // namespace
}  // namespace sheen::reference
