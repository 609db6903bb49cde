#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <random>
#include <vector>

#include "src/base/float16.h"
#include "src/sem/rounding.h"

namespace sheen::reference {

inline constexpr sem::ScalarKind kFloatKinds[] = {sem::ScalarKind::kF16, sem::ScalarKind::kF32,
                                                  sem::ScalarKind::kAbstractFloat};

// Seeded finite floats. The same seed gives the same ones on every host.
class Samples {
 public:
  explicit Samples(uint64_t seed) : random_(seed) {}

  uint32_t Below(uint64_t limit) { return static_cast<uint32_t>(random_() % limit); }

  // Of any magnitude.
  double Any(sem::ScalarKind kind) {
    for (;;) {
      const uint64_t bits = random_();
      double value = std::bit_cast<double>(bits);
      if (kind == sem::ScalarKind::kF32) value = std::bit_cast<float>(static_cast<uint32_t>(bits));
      if (kind == sem::ScalarKind::kF16) value = F16FromBits(static_cast<uint16_t>(bits));
      if (std::isfinite(value)) return value;
    }
  }

  // Most are moderate. Some are small multiples of a quarter, which make ties and cancel, some are
  // beside 1, and some have any magnitude.
  double Next(sem::ScalarKind kind) {
    const double signed_fraction = static_cast<double>(static_cast<int64_t>(random_())) * 0x1p-63;
    const int exponent = static_cast<int>(Below(64));
    switch (Below(8)) {
      case 0:
        return Any(kind);
      case 1:
        return std::trunc(signed_fraction * 16) / 4;
      case 2:
        return sem::RoundTo(kind, 1 + std::ldexp(signed_fraction, -exponent));
      case 3:
        return sem::RoundTo(kind, std::ldexp(signed_fraction, 11 - exponent));
      default:
        return sem::RoundTo(kind, std::ldexp(signed_fraction, exponent % 8 - 2));
    }
  }

  // Every finite f16, or `count` of another type.
  std::vector<double> Spread(sem::ScalarKind kind, size_t count) {
    std::vector<double> values;
    if (kind != sem::ScalarKind::kF16) {
      while (values.size() < count) values.push_back(Next(kind));
      return values;
    }
    for (int bits = 0; bits <= 0xffff; ++bits) {
      const double value = F16FromBits(static_cast<uint16_t>(bits));
      if (std::isfinite(value)) values.push_back(value);
    }
    return values;
  }

 private:
  std::mt19937_64 random_;
};

}  // namespace sheen::reference
