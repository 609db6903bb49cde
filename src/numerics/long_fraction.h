#pragma once

#include <cstdint>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/numeric/int128.h"

namespace sheen::numerics {

// A binary fraction of any length that is not negative.
class LongFraction {
 public:
  // bits * 2^twos.
  LongFraction(absl::uint128 bits, int twos);

  bool is_zero() const { return digits_.empty(); }
  // The 64 bits from the leading one, and the exponent of the last, which is set if any later bit
  // is.
  std::pair<uint64_t, int> LeadingBits() const;

  bool operator<(const LongFraction& b) const;
  LongFraction operator+(const LongFraction& b) const { return Combine(b, 1); }
  // `b` is not the greater.
  LongFraction operator-(const LongFraction& b) const { return Combine(b, -1); }
  LongFraction operator*(const LongFraction& b) const;

 private:
  LongFraction() = default;

  int end_place() const { return first_place_ + static_cast<int>(digits_.size()); }
  uint32_t DigitAt(int place) const;
  LongFraction Combine(const LongFraction& b, int64_t sign) const;
  void Trim();

  // In base 2^32, least first, with no zero at either end.
  absl::InlinedVector<uint32_t, 12> digits_;
  int first_place_ = 0;
};

}  // namespace sheen::numerics
