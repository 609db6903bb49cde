#include "test/const_eval/reference.h"

#include <bit>
#include <cmath>
#include <numbers>

#include "src/numerics/elementary.h"

namespace sheen::reference {
namespace {

Big Apply(int (*operation)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), const Big& a,
          const Big& b) {
  Big result;
  operation(result.get(), a.get(), b.get(), MPFR_RNDN);
  return result;
}

Big RadiansInDegree() {
  Big angle(0, 256);
  mpfr_const_pi(angle.get(), MPFR_RNDN);
  mpfr_div_ui(angle.get(), angle.get(), 180, MPFR_RNDN);
  return angle;
}

int Degrees(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_div(result, x, RadiansInDegree().get(), mode);
}

int Radians(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_mul(result, x, RadiansInDegree().get(), mode);
}

// MPFR drops the sign of a zero here, and IEEE 754 keeps it.
int InverseSqrt(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_zero_p(x) ? mpfr_ui_div(result, 1, x, mode) : mpfr_rec_sqrt(result, x, mode);
}

const Elementary kElementary[] = {
    {"sin", numerics::Sin, mpfr_sin, std::sin, -1},
    {"cos", numerics::Cos, mpfr_cos, std::cos, 1},
    {"tan", numerics::Tan, mpfr_tan, std::tan, -1},
    {"asin", numerics::Asin, mpfr_asin, std::asin, -1},
    {"acos", numerics::Acos, mpfr_acos, std::acos, 0},
    {"atan", numerics::Atan, mpfr_atan, std::atan, -1},
    {"sinh", numerics::Sinh, mpfr_sinh, std::sinh, -1},
    {"cosh", numerics::Cosh, mpfr_cosh, std::cosh, 1},
    {"tanh", numerics::Tanh, mpfr_tanh, std::tanh, -1},
    {"asinh", numerics::Asinh, mpfr_asinh, std::asinh, -1},
    {"acosh", numerics::Acosh, mpfr_acosh, std::acosh, 0},
    {"atanh", numerics::Atanh, mpfr_atanh, std::atanh, -1},
    {"exp", numerics::Exp, mpfr_exp, std::exp, 0},
    {"exp2", numerics::Exp2, mpfr_exp2, std::exp2, 0},
    {"log", numerics::Log, mpfr_log, std::log, 0},
    {"log2", numerics::Log2, mpfr_log2, std::log2, 0},
    {"inverseSqrt", numerics::InverseSqrt, InverseSqrt, [](double x) { return 1 / std::sqrt(x); },
     0},
    {"degrees", numerics::Degrees, Degrees, [](double x) { return x * 180 / std::numbers::pi; },
     -1},
    {"radians", numerics::Radians, Radians, [](double x) { return x / 180 * std::numbers::pi; },
     -1},
};

}  // namespace

Big::Big(double initial, mpfr_prec_t precision) {
  mpfr_init2(value_, precision);
  mpfr_set_d(value_, initial, MPFR_RNDN);
}

Big::Big(const Big& other) : Big(0, mpfr_get_prec(other.value_)) { *this = other; }

Big& Big::operator=(const Big& other) {
  mpfr_set(value_, other.value_, MPFR_RNDN);
  return *this;
}

Big operator+(const Big& a, const Big& b) { return Apply(mpfr_add, a, b); }
Big operator-(const Big& a, const Big& b) { return Apply(mpfr_sub, a, b); }
Big operator*(const Big& a, const Big& b) { return Apply(mpfr_mul, a, b); }
Big operator/(const Big& a, const Big& b) { return Apply(mpfr_div, a, b); }

Big Sqrt(const Big& a) {
  Big root;
  mpfr_sqrt(root.get(), a.get(), MPFR_RNDN);
  return root;
}

double Nearest(sem::ScalarKind kind, const Computation& compute) {
  const auto choose = [&](int f16, int f32, int abstract) {
    return kind == sem::ScalarKind::kF16 ? f16 : kind == sem::ScalarKind::kF32 ? f32 : abstract;
  };
  Big result(0, choose(11, 24, 53));
  const int error = compute(result.get());
  const mpfr_exp_t least = mpfr_get_emin();
  const mpfr_exp_t most = mpfr_get_emax();
  mpfr_set_emin(choose(-23, -148, -1073));
  mpfr_set_emax(choose(16, 128, 1024));
  mpfr_subnormalize(result.get(), mpfr_check_range(result.get(), error, MPFR_RNDN), MPFR_RNDN);
  mpfr_set_emin(least);
  mpfr_set_emax(most);
  return mpfr_get_d(result.get(), MPFR_RNDN);
}

double Nearest(sem::ScalarKind kind, const Big& number) {
  return Nearest(kind, [&](mpfr_ptr result) { return mpfr_set(result, number.get(), MPFR_RNDN); });
}

bool AreSame(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : std::bit_cast<uint64_t>(a) == std::bit_cast<uint64_t>(b);
}

Computation Elementary::At(double x) const {
  return [this, x](mpfr_ptr result) { return exact(result, Big(x, 53).get(), MPFR_RNDN); };
}

std::span<const Elementary> ElementaryFunctions() { return kElementary; }

}  // namespace sheen::reference
