#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "absl/numeric/int128.h"
#include "src/numerics/long_fraction.h"
#include "src/sem/type.h"

namespace sheen::numerics {

// A binary fraction of any length, so that sums and products of floats lose nothing. Zero has a
// sign, which follows the rules of IEEE 754.
class Exact {
 public:
  // value * 2^twos. `value` is not a NaN, and an infinity counts as 2^1024.
  Exact(double value, int twos = 0);

  int sign() const { return !long_ && bits_ == 0 ? 0 : is_negative_ ? -1 : 1; }
  // The nearest value of a float type, with ties to even; an infinity on overflow.
  double RoundTo(sem::ScalarKind kind) const;
  // A double and a power of two, whose product is within 2^-52 of this in ratio.
  std::pair<double, int> Approximate() const;

  Exact operator-() const { return Product(*this, -1); }
  friend Exact operator+(const Exact& a, const Exact& b) { return Sum(a, b, b.is_negative_); }
  friend Exact operator-(const Exact& a, const Exact& b) { return Sum(a, b, !b.is_negative_); }
  friend Exact operator*(const Exact& a, const Exact& b) { return Product(a, b); }

 private:
  Exact(bool is_negative, absl::uint128 bits, int twos)
      : bits_(bits), twos_(twos), is_negative_(is_negative) {}
  Exact(bool is_negative, LongFraction magnitude);

  // Takes the magnitude of `b` with the sign that is given.
  static Exact Sum(const Exact& a, const Exact& b, bool b_is_negative);
  static Exact Product(const Exact& a, const Exact& b);

  LongFraction Lengthened() const { return long_ ? *long_ : LongFraction(bits_, twos_); }
  std::pair<uint64_t, int> LeadingBits() const;

  // Nearly every magnitude fits in bits_ * 2^twos_, which is several times faster than long_.
  absl::uint128 bits_ = 0;
  int twos_ = 0;
  bool is_negative_;
  std::optional<LongFraction> long_;  // Never zero.
};

// (addend + factor * √radicand) / divisor, which is the form of every WGSL formula that is not a
// polynomial. The radicand is not negative, and the divisor is above zero.
struct Surd {
  // The nearest value of a float type, with ties to even; an infinity on overflow.
  double RoundTo(sem::ScalarKind kind) const;

  Exact addend = -0.0;  // Adding -0 changes nothing, not even the sign of a zero.
  Exact factor = -0.0;
  Exact radicand = 0;
  Exact divisor = 1;
};

}  // namespace sheen::numerics
