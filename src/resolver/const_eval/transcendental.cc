// The elementary functions, and their domains.
#include <cmath>
#include <limits>
#include <string_view>

#include "src/numerics/elementary.h"
#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/kernels.h"

namespace sheen::resolver {
namespace {

// The arguments for which a function has a finite value.
struct Domain {
  double low = -std::numeric_limits<double>::max();
  double high = std::numeric_limits<double>::max();
  std::string_view reason = {};
};

constexpr double kBelowOne = 1 - std::numeric_limits<double>::epsilon() / 2;
constexpr Domain kUnit = {-1, 1, "the argument must be from -1 to 1"};
constexpr Domain kOpenUnit = {-kBelowOne, kBelowOne, "the argument must be above -1 and below 1"};
constexpr Domain kFromOne = {.low = 1, .reason = "the argument must be at least 1"};
constexpr Domain kPositive = {.low = std::numeric_limits<double>::denorm_min(),
                              .reason = "the argument must be above 0"};

Constant MapElementary(Evaluation&& e, double (*function)(ScalarKind, double),
                       const Domain& domain = {}) {
  return e.MapFloats([&](double x) {
    if (x < domain.low || x > domain.high) e.Refuse(domain.reason);
    return function(e.kind(), x);
  });
}

}  // namespace

Constant ConstEval::Sin(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Sin);
}

Constant ConstEval::Cos(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Cos);
}

Constant ConstEval::Tan(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Tan);
}

Constant ConstEval::Asin(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Asin, kUnit);
}

Constant ConstEval::Acos(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Acos, kUnit);
}

Constant ConstEval::Atan(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Atan);
}

Constant ConstEval::Atan2(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.MapFloats([&](double y, double x) { return numerics::Atan2(e.kind(), y, x); });
}

Constant ConstEval::Degrees(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Degrees);
}

Constant ConstEval::Radians(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Radians);
}

Constant ConstEval::Sinh(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Sinh);
}

Constant ConstEval::Cosh(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Cosh);
}

Constant ConstEval::Tanh(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Tanh);
}

Constant ConstEval::Asinh(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Asinh);
}

Constant ConstEval::Acosh(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Acosh, kFromOne);
}

Constant ConstEval::Atanh(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Atanh, kOpenUnit);
}

Constant ConstEval::Exp(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Exp);
}

Constant ConstEval::Exp2(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Exp2);
}

Constant ConstEval::Log(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Log, kPositive);
}

Constant ConstEval::Log2(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::Log2, kPositive);
}

Constant ConstEval::Pow(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.MapFloats([&](double x, double y) {
    if (x < 0) e.Refuse("the base must not be negative");
    if (x == 0 && y <= 0) e.Refuse("a base of 0 needs an exponent above 0");
    return numerics::Pow(e.kind(), x, y);
  });
}

Constant ConstEval::Sqrt(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.MapFloats([&](double x) {
    if (x < 0) e.Refuse("the argument must not be negative");
    return kernels::kSqrt(x);
  });
}

Constant ConstEval::InverseSqrt(const Type* result, Args args) {
  return MapElementary({*this, result, args}, numerics::InverseSqrt, kPositive);
}

}  // namespace sheen::resolver
