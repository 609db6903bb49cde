#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "src/sem/rounding.h"

namespace sheen::resolver {

// A number in a formula of several steps, such as that of `mix` or `dot`. It is computed twice.
// Rounding each step to the operands' type tells whether the formula overflows, as it would in a
// browser. Keeping extra precision throughout gives the value.
class Real {
 public:
  Real() = default;
  Real(sem::ScalarKind kind, double value) : precise_(value), stepwise_(value), kind_(kind) {}

  bool overflowed() const { return std::isnan(stepwise_); }
  long double precise() const { return precise_; }
  double stepwise() const { return stepwise_; }

  // A number of the same type.
  Real Of(double value) const { return {kind_, value}; }

  Real operator-() const { return Step(-precise_, -stepwise_); }
  Real operator+(Real b) const { return Step(precise_ + b.precise_, stepwise_ + b.stepwise_); }
  Real operator-(Real b) const { return Step(precise_ - b.precise_, stepwise_ - b.stepwise_); }
  Real operator*(Real b) const { return Step(precise_ * b.precise_, stepwise_ * b.stepwise_); }
  Real operator/(Real b) const { return Step(precise_ / b.precise_, stepwise_ / b.stepwise_); }
  Real Abs() const { return Step(std::abs(precise_), std::abs(stepwise_)); }
  // Rounding may leave one of the two just below zero, which counts as zero.
  Real Sqrt() const {
    return Step(std::sqrt(std::max(precise_, 0.0L)), std::sqrt(std::max(stepwise_, 0.0)));
  }
  Real Saturate() const {
    return Step(std::clamp(precise_, 0.0L, 1.0L), std::clamp(stepwise_, 0.0, 1.0));
  }
  // `value`, unless this has overflowed.
  Real Then(Real value) const { return overflowed() ? *this : value; }

 private:
  // An overflow becomes a NaN, which no later step can hide.
  Real Step(long double precise, double stepwise) const {
    const double rounded = sem::RoundTo(kind_, stepwise);
    Real next(kind_, std::isinf(rounded) ? std::numeric_limits<double>::quiet_NaN() : rounded);
    next.precise_ = precise;
    return next;
  }

  long double precise_;
  double stepwise_;
  sem::ScalarKind kind_;
};

}  // namespace sheen::resolver
