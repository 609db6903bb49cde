#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "src/numerics/exact.h"
#include "src/sem/rounding.h"

namespace sheen::resolver {

// A number in a formula whose every step is rounded to the operands' type, as in a browser.
class Stepwise {
 public:
  // An overflow becomes a NaN, which no later step can hide.
  Stepwise(sem::ScalarKind kind, double value) : value_(sem::RoundTo(kind, value)), kind_(kind) {
    if (std::isinf(value_)) value_ = std::numeric_limits<double>::quiet_NaN();
  }

  bool overflowed() const { return std::isnan(value_); }
  double value() const { return value_; }

  // A number of the same type.
  Stepwise Of(double value) const { return {kind_, value}; }

  Stepwise operator+(Stepwise b) const { return Of(value_ + b.value_); }
  Stepwise operator-(Stepwise b) const { return Of(value_ - b.value_); }
  Stepwise operator*(Stepwise b) const { return Of(value_ * b.value_); }
  Stepwise operator/(Stepwise b) const { return Of(value_ / b.value_); }
  // Rounding may leave a radicand just below zero, which counts as zero.
  Stepwise Sqrt() const { return Of(std::sqrt(std::max(value_, 0.0))); }
  Stepwise Saturate() const { return Of(std::clamp(value_, 0.0, 1.0)); }

 private:
  double value_;
  sem::ScalarKind kind_;
};

// A sum of products, such as `mix` or `dot`, computed twice. The steps tell whether it overflows,
// and the exact number gives the value.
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
