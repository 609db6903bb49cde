#include "src/simplify/prover/polynomial.h"

#include <algorithm>
#include <iterator>

namespace sheen::simplify {
namespace {

constexpr size_t kMaxPolynomialTerms = 64;
constexpr size_t kMaxDegree = 8;
// Leaves room for a few sums and negations that are not checked.
constexpr Wide kWideLimit = Wide{1} << 120;

}  // namespace

bool AddProduct(Wide& total, Wide a, Wide b) {
  const auto is_small = [](Wide value) { return WideAbs(value) < Wide{1} << 60; };
  if (a == 0 || b == 0) return true;
  if (!(is_small(a) && is_small(b)) && WideAbs(a) > kWideLimit / WideAbs(b)) return false;
  total += a * b;
  return WideAbs(total) < kWideLimit;
}

Wide FloorDivide(Wide dividend, Wide divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

Polynomial Polynomial::Unknown(uint32_t index) {
  Polynomial result;
  result.AddTerm({index}, 1);
  return result;
}

size_t Polynomial::degree() const {
  size_t degree = 0;
  for (const auto& [monomial, coefficient] : terms_) degree = std::max(degree, monomial.size());
  return degree;
}

Polynomial Polynomial::Reduced(Wide modulus) const {
  Polynomial result;
  result.is_valid_ = is_valid_;
  for (const auto& [monomial, coefficient] : terms_) {
    result.AddTerm(monomial, coefficient - RoundedDivide(coefficient, modulus) * modulus);
  }
  return result;
}

void Polynomial::AddTerm(const Monomial& monomial, Wide coefficient) {
  if (coefficient == 0 || !is_valid_) return;
  Wide& total = terms_[monomial];
  if (!AddProduct(total, coefficient, 1) || monomial.size() > kMaxDegree ||
      terms_.size() > kMaxPolynomialTerms) {
    is_valid_ = false;
    terms_.clear();
  } else if (total == 0) {
    terms_.erase(monomial);
  }
}

Polynomial operator+(Polynomial a, const Polynomial& b) {
  a.is_valid_ &= b.is_valid_;
  for (const auto& [monomial, coefficient] : b.terms_) a.AddTerm(monomial, coefficient);
  return a;
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
  Polynomial result;
  result.is_valid_ = a.is_valid_ && b.is_valid_;
  for (const auto& [left, left_coefficient] : a.terms_) {
    for (const auto& [right, right_coefficient] : b.terms_) {
      Monomial monomial;
      std::ranges::merge(left, right, std::back_inserter(monomial));
      Wide coefficient = 0;
      result.is_valid_ &= AddProduct(coefficient, left_coefficient, right_coefficient);
      result.AddTerm(monomial, coefficient);
    }
  }
  return result;
}

}  // namespace sheen::simplify
