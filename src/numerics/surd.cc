// Rounds a Surd: an estimate comes close, and exact comparisons settle the rest.
#include <bit>
#include <cassert>
#include <cmath>
#include <cstdint>

#include "src/numerics/double_double.h"
#include "src/numerics/exact.h"
#include "src/sem/rounding.h"

namespace sheen::numerics {
namespace {

double RoughQuotient(const Exact& dividend, const Exact& divisor) {
  const auto [a, a_twos] = dividend.Approximate();
  const auto [b, b_twos] = divisor.Approximate();
  return std::ldexp(a / b, a_twos - b_twos);
}

Exact RoughRoot(const Exact& radicand) {
  const auto [a, twos] = radicand.Approximate();
  return {std::sqrt(std::abs((twos & 1) == 0 ? a : 2 * a)), twos >> 1};
}

// Within a few units in the last place.
double Estimate(const Surd& surd) {
  const Exact term = surd.factor * RoughRoot(surd.radicand);
  if (surd.addend.sign() * term.sign() >= 0) return RoughQuotient(surd.addend + term, surd.divisor);
  // The sum would cancel, so this uses a + t = (a^2 - t^2) / (a - t).
  const Exact squares = surd.addend * surd.addend - surd.factor * surd.factor * surd.radicand;
  return squares.sign() == 0 ? 0 : RoughQuotient(squares, (surd.addend - term) * surd.divisor);
}

// Compares numbers with a surd.
class SurdOrder {
 public:
  explicit SurdOrder(const Surd& surd)
      : surd_(surd), term_squared_(surd.factor * surd.factor * surd.radicand) {}

  // The sign of the surd minus `number`.
  int operator()(const Exact& number) const {
    const Exact rest = surd_.addend - number * surd_.divisor;
    if (term_squared_.sign() == 0) return rest.sign();
    const int term_sign = surd_.factor.sign();
    return rest.sign() != -term_sign ? term_sign : term_sign * (term_squared_ - rest * rest).sign();
  }

 private:
  const Surd& surd_;
  Exact term_squared_;
};

// Steps from `value` towards `limit` for as long as the next double is the better one.
double Approach(const SurdOrder& order, double value, double limit) {
  while (value != limit) {
    const double next = std::nextafter(value, limit);
    const int past_middle = order(Exact(value, -1) + Exact(next, -1)) * (limit > 0 ? 1 : -1);
    const bool is_even = std::bit_cast<uint64_t>(value) % 2 == 0;
    if (past_middle < 0 || (past_middle == 0 && is_even)) break;
    value = next;
  }
  return value;
}

}  // namespace

double Surd::RoundTo(sem::ScalarKind kind) const {
  assert(radicand.sign() >= 0 && divisor.sign() > 0);
  const double estimate = Estimate(*this);
  if (kind == sem::ScalarKind::kAbstractFloat) {
    const SurdOrder order(*this);
    const double limit = std::copysign(HUGE_VAL, order(estimate));
    return Approach(order, estimate, limit);
  }
  const auto [below, above] = sem::RoundNeighbourhood(kind, estimate);
  if (below == above) return below;
  // A tie is beside the estimate, and has at most 25 bits.
  const double tie = UpperHalf(estimate);
  return sem::RoundBeside(kind, tie, SurdOrder(*this)(tie));
}

}  // namespace sheen::numerics
