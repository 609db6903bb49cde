#include "src/numerics/long_fraction.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace sheen::numerics {

LongFraction::LongFraction(absl::uint128 bits, int twos) : first_place_(twos >> 5) {
  const int shift = twos & 31;
  digits_.push_back(static_cast<uint32_t>(bits << shift));
  for (bits >>= 32 - shift; bits != 0; bits >>= 32) digits_.push_back(static_cast<uint32_t>(bits));
  Trim();
}

uint32_t LongFraction::DigitAt(int place) const {
  return place >= first_place_ && place < end_place() ? digits_[place - first_place_] : 0;
}

void LongFraction::Trim() {
  while (!digits_.empty() && digits_.back() == 0) digits_.pop_back();
  if (digits_.empty() || digits_.front() != 0) return;
  const auto first = std::ranges::find_if(digits_, [](uint32_t digit) { return digit != 0; });
  first_place_ += static_cast<int>(first - digits_.begin());
  digits_.erase(digits_.begin(), first);
}

std::pair<uint64_t, int> LongFraction::LeadingBits() const {
  if (is_zero()) return {0, 0};
  const int shift = std::countl_zero(digits_.back());
  const int place = end_place() - 2;
  const uint64_t upper = uint64_t{DigitAt(place + 1)} << 32 | DigitAt(place);
  const uint64_t lower = uint64_t{DigitAt(place - 1)} << shift;
  const bool has_more = static_cast<uint32_t>(lower) != 0 || digits_.size() > 3;
  return {upper << shift | lower >> 32 | (has_more ? 1 : 0), place * 32 - shift};
}

bool LongFraction::operator<(const LongFraction& b) const {
  if (is_zero() || b.is_zero()) return !b.is_zero();
  if (end_place() != b.end_place()) return end_place() < b.end_place();
  return std::lexicographical_compare(digits_.rbegin(), digits_.rend(), b.digits_.rbegin(),
                                      b.digits_.rend());
}

LongFraction LongFraction::Combine(const LongFraction& b, int64_t sign) const {
  LongFraction result;
  result.first_place_ = std::min(first_place_, b.first_place_);
  const int last = std::max(end_place(), b.end_place());
  int64_t carry = 0;
  for (int place = result.first_place_; place <= last; ++place, carry >>= 32) {
    carry += DigitAt(place) + sign * b.DigitAt(place);
    result.digits_.push_back(static_cast<uint32_t>(carry));
  }
  assert(carry == 0);
  result.Trim();
  return result;
}

LongFraction LongFraction::operator*(const LongFraction& b) const {
  LongFraction product;
  product.first_place_ = first_place_ + b.first_place_;
  product.digits_.resize(digits_.size() + b.digits_.size());
  uint32_t* row = product.digits_.data();
  for (const uint64_t multiplier : digits_) {
    uint32_t* digit = row++;
    uint64_t carry = 0;
    for (const uint32_t multiplicand : b.digits_) {
      carry += multiplier * multiplicand + *digit;
      *digit++ = static_cast<uint32_t>(carry);
      carry >>= 32;
    }
    *digit = static_cast<uint32_t>(carry);
  }
  product.Trim();
  return product;
}

}  // namespace sheen::numerics
