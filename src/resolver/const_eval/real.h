#pragma once

#include <algorithm>
#include <cmath>

#include "src/numerics/exact.h"
#include "src/sem/rounding.h"

namespace sheen::resolver {

// A number in a formula whose every step is rounded to the operands' type, as in a browser.
class Stepwise {
 public:
  Stepwise(sem::ScalarKind kind, double value)
      : value_(sem::RoundTo(kind, value)), kind_(kind), overflowed_(!std::isfinite(value_)) {}

  // Whether this or an earlier step gave an infinity or a NaN.
  bool overflowed() const { return overflowed_; }
  double value() const { return value_; }

  // A number of the same type.
  Stepwise Of(double value) const { return {kind_, value}; }

  Stepwise operator+(Stepwise b) const { return Next(value_ + b.value_, b); }
  Stepwise operator-(Stepwise b) const { return Next(value_ - b.value_, b); }
  Stepwise operator*(Stepwise b) const { return Next(value_ * b.value_, b); }
  Stepwise operator/(Stepwise b) const { return Next(value_ / b.value_, b); }
  Stepwise Abs() const { return Next(std::abs(value_), *this); }
  // Rounding may leave a radicand just below zero, which counts as zero.
  Stepwise Sqrt() const { return Next(std::sqrt(std::max(value_, 0.0)), *this); }
  Stepwise Saturate() const { return Next(std::clamp(value_, 0.0, 1.0), *this); }

 private:
  Stepwise Next(double value, Stepwise other_operand) const {
    Stepwise next = Of(value);
    next.overflowed_ |= overflowed_ || other_operand.overflowed_;
    return next;
  }

  double value_;
  sem::ScalarKind kind_;
  bool overflowed_;
};

// A sum of products, such as `mix` or `dot`, computed twice. The steps tell whether it overflows,
// and the exact number gives the value if it does not.
struct Real {
  // A number of the same type.
  Real Of(double value) const { return {steps.Of(value), value}; }

  Real operator+(const Real& b) const { return {steps + b.steps, exact + b.exact}; }
  Real operator-(const Real& b) const { return {steps - b.steps, exact - b.exact}; }
  Real operator*(const Real& b) const { return {steps * b.steps, exact * b.exact}; }

  Stepwise steps;
  numerics::Exact exact;
};

// The same for a formula that ends with a square root or a division.
struct RealSurd {
  Stepwise steps;
  numerics::Surd exact;
};

}  // namespace sheen::resolver
