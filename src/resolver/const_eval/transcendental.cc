// Functions whose exact results are irrational, rounded to nearest.
#include <cmath>
#include <limits>
#include <numbers>
#include <string_view>

#include "src/resolver/const_eval/evaluation.h"
#include "src/sem/rounding.h"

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

// A double is quick, and settles an f32 or an f16 unless it falls beside a tie.
template <typename Function, typename... Doubles>
double Rounded(ScalarKind kind, Function function, Doubles... x) {
  if (kind != ScalarKind::kAbstractFloat) {
    const auto [below, above] = sem::RoundNeighbourhood(kind, static_cast<double>(function(x...)));
    if (below == above) return below;
  }
  return sem::RoundWideTo(kind, function(static_cast<long double>(x)...));
}

template <typename Function>
Constant Nearest(Evaluation& e, Function function, const Domain& domain = {}) {
  return e.MapFloats([&](double x) {
    if (x < domain.low || x > domain.high) e.Refuse(domain.reason);
    return Rounded(e.kind(), function, x);
  });
}

constexpr long double kDegreesInRadian = 180 / std::numbers::pi_v<long double>;

}  // namespace

Constant ConstEval::Sin(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::sin(x); });
}

Constant ConstEval::Cos(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::cos(x); });
}

Constant ConstEval::Tan(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::tan(x); });
}

Constant ConstEval::Asin(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::asin(x); }, kUnit);
}

Constant ConstEval::Acos(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::acos(x); }, kUnit);
}

Constant ConstEval::Atan(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::atan(x); });
}

Constant ConstEval::Atan2(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const auto angle = [](auto y, auto x) {
    // A tiny angle is just short of `y / x`, which may be a tie between two subnormals.
    const auto found = std::atan2(y, x);
    return found == y / x ? std::nexttoward(found, 0) : found;
  };
  return e.MapFloats([&](double y, double x) { return Rounded(e.kind(), angle, y, x); });
}

Constant ConstEval::Degrees(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return x * kDegreesInRadian; });
}

Constant ConstEval::Radians(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return x / kDegreesInRadian; });
}

Constant ConstEval::Sinh(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::sinh(x); });
}

Constant ConstEval::Cosh(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::cosh(x); });
}

Constant ConstEval::Tanh(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::tanh(x); });
}

Constant ConstEval::Asinh(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::asinh(x); });
}

Constant ConstEval::Acosh(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::acosh(x); }, kFromOne);
}

Constant ConstEval::Atanh(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::atanh(x); }, kOpenUnit);
}

Constant ConstEval::Exp(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::exp(x); });
}

Constant ConstEval::Exp2(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::exp2(x); });
}

Constant ConstEval::Log(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::log(x); }, kPositive);
}

Constant ConstEval::Log2(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return std::log2(x); }, kPositive);
}

Constant ConstEval::Pow(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  const auto power = [](auto x, auto y) { return std::pow(x, y); };
  return e.MapFloats([&](double x, double y) {
    if (x < 0) e.Refuse("the base must not be negative");
    if (x == 0 && y <= 0) e.Refuse("a base of 0 needs an exponent above 0");
    return Rounded(e.kind(), power, x, y);
  });
}

Constant ConstEval::Sqrt(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return e.MapFloats([&](double x) {
    if (x < 0) e.Refuse("the argument must not be negative");
    return std::sqrt(x);
  });
}

Constant ConstEval::InverseSqrt(const Type* result, Args args) {
  Evaluation e(*this, result, args);
  return Nearest(e, [](auto x) { return 1 / std::sqrt(x); }, kPositive);
}

}  // namespace sheen::resolver
