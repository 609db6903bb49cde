#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace sheen::simplify {

using Wide = __int128;

// The unknowns that are multiplied, in order. A constant term has none.
using Monomial = std::vector<uint32_t>;

// A polynomial over the integers. One that grows too large becomes invalid, as do all that are made
// from it.
class Polynomial {
 public:
  // Implicit, so that polynomials read as algebra.
  Polynomial(Wide constant = 0) { AddTerm({}, constant); }
  static Polynomial Unknown(uint32_t index);

  bool is_valid() const { return is_valid_; }
  // No coefficient is zero.
  const std::map<Monomial, Wide>& terms() const { return terms_; }
  size_t degree() const;
  // The same modulo `modulus`, with each coefficient as near to zero as it can be.
  Polynomial Reduced(Wide modulus) const;

  friend Polynomial operator+(Polynomial a, const Polynomial& b);
  friend Polynomial operator*(const Polynomial& a, const Polynomial& b);
  friend Polynomial operator-(const Polynomial& a, const Polynomial& b) { return a + b * -1; }
  auto operator<=>(const Polynomial&) const = default;

 private:
  void AddTerm(const Monomial& monomial, Wide coefficient);

  std::map<Monomial, Wide> terms_;
  bool is_valid_ = true;
};

constexpr Wide WideAbs(Wide value) { return value < 0 ? -value : value; }
// Adds `a * b` to `total`. Returns false if a number grows too large.
bool AddProduct(Wide& total, Wide a, Wide b);
// For a positive divisor.
Wide FloorDivide(Wide dividend, Wide divisor);
// The quotient that leaves the remainder nearest to zero. The divisor is positive.
inline Wide RoundedDivide(Wide dividend, Wide divisor) {
  return FloorDivide(dividend + divisor / 2, divisor);
}

}  // namespace sheen::simplify
