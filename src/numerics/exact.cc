#include "src/numerics/exact.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

#include "src/sem/rounding.h"

namespace sheen::numerics {
namespace {

// A float type's significant bits, and the exponent of its least subnormal.
std::pair<int, int> FormatOf(sem::ScalarKind kind) {
  if (kind == sem::ScalarKind::kF16) return {11, -24};
  return kind == sem::ScalarKind::kF32 ? std::pair(24, -149) : std::pair(53, -1074);
}

int WidthOf(absl::uint128 bits) {
  const uint64_t high = absl::Uint128High64(bits);
  return high != 0 ? 128 - std::countl_zero(high) : 64 - std::countl_zero(absl::Uint128Low64(bits));
}

// The magnitude of a sum, and whether it has the sign of `b` rather than that of `a`.
template <typename Magnitude>
std::pair<Magnitude, bool> SignedSum(const Magnitude& a, const Magnitude& b, bool signs_agree) {
  if (signs_agree) return {a + b, false};
  return a < b ? std::pair(b - a, true) : std::pair(a - b, false);
}

}  // namespace

Exact::Exact(double value, int twos) : is_negative_(std::signbit(value)) {
  assert(!std::isnan(value));
  if (value == 0) return;
  constexpr uint64_t kLeadingOne = uint64_t{1} << 52;
  const auto bits = std::bit_cast<uint64_t>(std::abs(value));
  const auto field = static_cast<int>(bits / kLeadingOne);
  const uint64_t significand = field == 0 ? bits : bits % kLeadingOne + kLeadingOne;
  const int zeros = std::countr_zero(significand);
  bits_ = significand >> zeros;
  twos_ = std::max(field, 1) - 1075 + zeros + twos;
}

Exact::Exact(bool is_negative, LongFraction magnitude) : is_negative_(is_negative) {
  if (!magnitude.is_zero()) long_ = std::move(magnitude);
}

Exact Exact::Sum(const Exact& a, const Exact& b, bool b_is_negative) {
  const bool signs_agree = a.is_negative_ == b_is_negative;
  const auto is_negative = [&](bool is_zero, bool follows_b) {
    return (signs_agree || !is_zero) && (follows_b ? b_is_negative : a.is_negative_);
  };
  const int twos = std::min(a.twos_, b.twos_);
  const int end = std::max(a.twos_ + WidthOf(a.bits_), b.twos_ + WidthOf(b.bits_));
  if (!a.long_ && !b.long_ && end - twos < 128) {
    const auto [bits, follows_b] =
        SignedSum(a.bits_ << (a.twos_ - twos), b.bits_ << (b.twos_ - twos), signs_agree);
    return {is_negative(bits == 0, follows_b), bits, twos};
  }
  const auto [magnitude, follows_b] = SignedSum(a.Lengthened(), b.Lengthened(), signs_agree);
  return {is_negative(magnitude.is_zero(), follows_b), magnitude};
}

Exact Exact::Product(const Exact& a, const Exact& b) {
  const bool is_negative = a.is_negative_ != b.is_negative_;
  if (!a.long_ && !b.long_ && WidthOf(a.bits_) + WidthOf(b.bits_) <= 128) {
    return {is_negative, a.bits_ * b.bits_, a.twos_ + b.twos_};
  }
  return {is_negative, a.Lengthened() * b.Lengthened()};
}

// As LongFraction's.
std::pair<uint64_t, int> Exact::LeadingBits() const {
  if (long_) return long_->LeadingBits();
  if (bits_ == 0) return {0, 0};
  const int width = WidthOf(bits_);
  const absl::uint128 bits = bits_ << (128 - width);
  return {absl::Uint128High64(bits) | (absl::Uint128Low64(bits) != 0 ? 1 : 0), twos_ + width - 64};
}

std::pair<double, int> Exact::Approximate() const {
  const auto [bits, twos] = LeadingBits();
  return {static_cast<double>(bits) * (is_negative_ ? -1 : 1), twos};
}

double Exact::RoundTo(sem::ScalarKind kind) const {
  const auto [bits, twos] = LeadingBits();
  const auto [precision, least_exponent] = FormatOf(kind);
  const int dropped = std::max(64 - precision, least_exponent - twos);
  double magnitude = 0;
  if (dropped <= 64) {
    const uint64_t halves = bits >> (dropped - 1);
    const bool is_tie = halves << (dropped - 1) == bits;
    const uint64_t units = halves / 2 + (halves % 2 == 1 && (!is_tie || halves % 4 == 3) ? 1 : 0);
    magnitude = sem::RoundTo(kind, std::ldexp(static_cast<double>(units), twos + dropped));
  }
  return is_negative_ ? -magnitude : magnitude;
}

}  // namespace sheen::numerics
