// Rules for the bitwise operators and shifts. A shift uses only the low bits of its count.

#include "src/simplify/rules/rule.h"

namespace sheen::simplify::pattern {
namespace words {

// NOLINTBEGIN(misc-redundant-expression)
// clang-format off
constexpr Rule kBits[] = {
    {kInts, ~~x, x},
    {kInts, ~(~x & ~y), x | y},
    {kInts, ~(~x | ~y), x & y},

    {kInts, x & x, x},
    {kInts, x & c0, x, (x & ~c0) == 0},
    {kInts, x & ~x, 0},
    {kInts, (x & c0) & c1, x & (c0 & c1)},
    {kInts, (x & y) & x, x & y},
    {kInts, (x | y) & x, x},
    {kInts, (x | y) & c0, x & c0, (y & c0) == 0},
    {kInts, (x ^ y) & c0, x & c0, (y & c0) == 0},
    {kInts, (x + y) & c0, x & c0, (c0 & (c0 + 1)) == 0 && (y & c0) == 0},

    {kInts, x | x, x},
    {kInts, x | c0, x, (x & c0) == c0},
    {kInts, x | ~x, -1},
    {kInts, (x | c0) | c1, x | (c0 | c1)},
    {kInts, (x | y) | x, x | y},
    {kInts, (x & y) | x, x},
    {kInts, (x & c0) | (x & c1), x & (c0 | c1)},
    {kInts, (x & y) | (x & ~y), x},

    {kInts, x ^ 0, x},
    {kInts, x ^ x, 0},
    {kInts, x ^ -1, ~x},
    {kInts, (x ^ y) ^ y, x},
    {kInts, (x ^ c0) ^ c1, x ^ (c0 ^ c1)},
    {kInts, ~x ^ ~y, x ^ y},

    {kInts, x << n0, x, n0 % kWidth == 0},
    {kInts, x << n0, x << n0 % kWidth, n0 >= kWidth},
    {kInts, (x << n0) << n1, x << (n0 + n1), n0 < kWidth && n1 < kWidth - n0},
    {kInts, (x >> n0) << n0, x, (x & ((1 << n0) - 1)) == 0},

    {kInts, x >> n0, x, n0 % kWidth == 0},
    {kInts, x >> n0, x >> n0 % kWidth, n0 >= kWidth},
    {kInts, (x >> n0) >> n1, x >> (n0 + n1), n0 < kWidth && n1 < kWidth - n0},
    {kInts, (x << n0) >> n0, x, x >= (kLowest >> n0) && x <= (kHighest >> n0)},
    {kInts, (x | y) >> n0, x >> n0, (y >> n0) == 0},
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

}  // namespace words

constinit const RuleGroup kBitRules(words::kBits);

}  // namespace sheen::simplify::pattern
