// Rules for `*`, `/` and `%`. Division truncates; `x / 0` is `x`, and `x % 0` is zero.

#include "src/simplify/rules/rule.h"

namespace sheen::simplify::pattern {
namespace words {

// NOLINTBEGIN(misc-redundant-expression)
// clang-format off
constexpr Rule kProducts[] = {
    {kNumbers, x * 1, x},
    {kFloats, x * 0, 0, Finite(x)},
    {kNegatable, x * -1, -x},
    {kNegatable, -x * -y, x * y},
    {kSigned, -x * c0, x * -c0},
    {kInts, (x * c0) * c1, x * (c0 * c1)},
    {kInts, (x / c0) * c0, x, c0 != 0 && x % c0 == 0},

    {kNumbers, x / 1, x},
    {kInts, x / 0, x},
    {kSigned, x / -1, -x},
    {kInts, x / x, 1, x != 0},
    {kInts, x / y, 0, x >= 0 && x < y},
    {kInts, (x / c0) / c1, x / (c0 * c1), c0 > 0 && c1 > 0 && Exact(c0 * c1)},
    {kInts, (x * y) / y, x, y != 0 && Exact(x * y)},
    {kInts, (x * c0) / c1, x * (c0 / c1), c1 > 0 && c0 % c1 == 0 && Exact(x * c0)},
    {kInts, (x * c0) / c1, x / (c1 / c0), c0 > 0 && c1 > 0 && c1 % c0 == 0 && Exact(x * c0)},
    {kInts, (x * y + z) / y, x, x >= 0 && z >= 0 && z < y && Exact(x * y) && Exact(x * y + z)},

    {kInts, x % x, 0},
    {kInts, x % y, x, x >= 0 && x < y},
    {kInts, (x % y) % y, x % y},
    {kInts, (x % c0) % c1, x % c1, c0 > 0 && c1 > 0 && c0 % c1 == 0},
    {kInts, (x * y) % y, 0, Exact(x * y)},
    {kInts, (x * y + z) % y, z % y, x >= 0 && y >= 0 && z >= 0 && Exact(x * y) && Exact(x * y + z)},
    {kUnsigned, (x + y) % c0, x % c0, y % c0 == 0 && (CountOneBits(c0) == 1 || Exact(x + y))},
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

}  // namespace words

constinit const RuleGroup kProductRules(words::kProducts);

}  // namespace sheen::simplify::pattern
