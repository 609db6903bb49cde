#include "src/simplify/facts/int_facts.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "src/simplify/facts/modular.h"

namespace sheen::simplify {
namespace {

// More rounds rarely help, and could go on narrowing a bound by one each time.
constexpr int kSharpeningRounds = 3;

// The x in [0, modulus) for which `value * x` leaves a remainder of 1. The two are coprime.
int64_t ModularInverse(int64_t value, int64_t modulus) {
  int64_t inverse = 0;
  int64_t next = 1;
  for (int64_t a = modulus, b = value; b != 0; a = std::exchange(b, a % b)) {
    inverse = std::exchange(next, inverse - a / b * next);
  }
  return FloorMod(inverse, modulus);
}

// The Chinese remainder theorem. Both moduli are positive. Returns false if no value fits both.
bool AddCongruence(IntFacts& facts, int64_t modulus, int64_t remainder) {
  if (modulus > facts.modulus) {
    std::swap(modulus, facts.modulus);
    std::swap(remainder, facts.remainder);
  }
  if (modulus == 1) return true;
  const int64_t common = std::gcd(facts.modulus, modulus);
  const int64_t gap = remainder - facts.remainder;
  if (FloorMod(gap, common) != 0) return false;
  if (common == modulus) return true;
  const int64_t factor = modulus / common;
  if (factor > facts.type.size() / facts.modulus) return true;
  const int64_t steps =
      FloorMod(gap / common, factor) * ModularInverse(facts.modulus / common, factor) % factor;
  facts.remainder += steps * facts.modulus;
  facts.modulus *= factor;
  return true;
}

bool ShareLowBits(IntFacts& facts) {
  const uint32_t implied = LowBits(
      std::min<int>(std::countr_zero(static_cast<uint64_t>(facts.modulus)), facts.type.width));
  facts.ones |= facts.type.Bits(facts.remainder) & implied;
  facts.zeros |= facts.type.Bits(~facts.remainder) & implied;
  if ((facts.zeros & facts.ones) != 0) return false;
  const uint32_t known = LowBits(std::countr_one(facts.zeros | facts.ones));
  return known == implied || AddCongruence(facts, int64_t{known} + 1, facts.ones & known);
}

void TightenBounds(IntFacts& facts) {
  const IntType type = facts.type;
  const uint32_t unknown = type.mask() & ~(facts.zeros | facts.ones);
  const uint32_t sign = type.Bits(type.min());
  facts.min = std::max(facts.min, type.Wrap(facts.ones | (unknown & sign)));
  facts.max = std::min(facts.max, type.Wrap(facts.ones | (unknown & ~sign)));
  facts.min += FloorMod(facts.remainder - facts.min, facts.modulus);
  facts.max -= FloorMod(facts.max - facts.remainder, facts.modulus);
}

// Returns whether the bounds share leading bits that were not known.
bool LearnHighBits(IntFacts& facts) {
  const uint32_t low = facts.type.Bits(facts.min);
  const uint32_t shared =
      facts.type.mask() & ~LowBits(std::bit_width(low ^ facts.type.Bits(facts.max)));
  const uint32_t before = facts.zeros | facts.ones;
  facts.ones |= low & shared;
  facts.zeros |= ~low & shared;
  return before != 0 && (shared & ~before) != 0;
}

}  // namespace

IntFacts IntFacts::Between(IntType type, int64_t min, int64_t max) {
  return Sharpen({type, std::max(min, type.min()), std::min(max, type.max())});
}

IntFacts IntFacts::Congruent(IntType type, int64_t modulus, int64_t remainder) {
  return Sharpen({type, type.min(), type.max(), modulus, FloorMod(remainder, modulus)});
}

IntFacts IntFacts::WithBits(IntType type, uint32_t zeros, uint32_t ones) {
  return Sharpen({type, type.min(), type.max(), 1, 0, zeros & type.mask(), ones & type.mask()});
}

bool IntFacts::Allows(int64_t value) const {
  const uint32_t bits = type.Bits(value);
  return value >= min && value <= max && (bits & zeros) == 0 && (~bits & ones) == 0 &&
         (modulus == 0 ? value : FloorMod(value, modulus)) == remainder;
}

IntFacts Sharpen(IntFacts facts) {
  const IntFacts impossible = IntFacts::Impossible(facts.type);
  if (facts.is_any()) return facts;
  if (facts.modulus == 0) {
    facts.min = std::max(facts.min, facts.remainder);
    facts.max = std::min(facts.max, facts.remainder);
  }
  for (int round = 0; round < kSharpeningRounds && facts.min < facts.max; ++round) {
    if (!ShareLowBits(facts)) return impossible;
    TightenBounds(facts);
    if (facts.min >= facts.max || !LearnHighBits(facts)) break;
  }
  if (facts.min < facts.max) return (facts.zeros & facts.ones) == 0 ? facts : impossible;
  return facts.Allows(facts.min) ? IntFacts::Exactly(facts.type, facts.min) : impossible;
}

IntFacts Join(const IntFacts& a, const IntFacts& b) {
  if (a.is_impossible() || b.is_any()) return b;
  if (b.is_impossible() || a.is_any() || a == b) return a;
  const int64_t modulus = std::gcd(std::gcd(a.modulus, b.modulus), a.remainder - b.remainder);
  return Sharpen({a.type, std::min(a.min, b.min), std::max(a.max, b.max), modulus,
                  FloorMod(a.remainder, modulus), a.zeros & b.zeros, a.ones & b.ones});
}

IntFacts Meet(const IntFacts& a, const IntFacts& b) {
  if (a.is_impossible() || b.is_any() || a == b) return a;
  if (b.is_impossible() || a.is_any()) return b;
  const IntFacts impossible = IntFacts::Impossible(a.type);
  if (a.is_constant()) return b.Allows(a.min) ? a : impossible;
  if (b.is_constant()) return a.Allows(b.min) ? b : impossible;
  IntFacts both = {a.type,      std::max(a.min, b.min), std::min(a.max, b.max), a.modulus,
                   a.remainder, a.zeros | b.zeros,      a.ones | b.ones};
  return AddCongruence(both, b.modulus, b.remainder) ? Sharpen(both) : impossible;
}

}  // namespace sheen::simplify
