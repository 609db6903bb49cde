// Rules for comparisons that facts do not decide.

#include "src/simplify/rules/rule.h"

namespace sheen::simplify::pattern {
namespace words {

// NOLINTBEGIN(misc-redundant-expression)
// clang-format off
constexpr Rule kComparisons[] = {
    {kBools, x == true, x},
    {kBools, x == false, !x},
    {kBools, x != false, x},
    {kBools, x != true, !x},
    {kBools, (!x) == (!y), x == y},
    {kBools, (!x) != (!y), x != y},

    // A bool that was converted to a number.
    {kNumbers, Select(x, y, p) == c0, p, x != c0 && y == c0},
    {kNumbers, Select(x, y, p) == c0, !p, x == c0 && y != c0},
    {kNumbers, Select(x, y, p) != c0, p, x == c0 && y != c0},
    {kNumbers, Select(x, y, p) != c0, !p, x != c0 && y == c0},
    {kNumbers, Select(x, y, p) < c0, p, x >= c0 && y < c0},
    {kNumbers, Select(x, y, p) < c0, !p, x < c0 && y >= c0},
    {kNumbers, Select(x, y, p) <= c0, p, x > c0 && y <= c0},
    {kNumbers, Select(x, y, p) <= c0, !p, x <= c0 && y > c0},
    {kNumbers, Select(x, y, p) > c0, p, x <= c0 && y > c0},
    {kNumbers, Select(x, y, p) > c0, !p, x > c0 && y <= c0},
    {kNumbers, Select(x, y, p) >= c0, p, x < c0 && y >= c0},
    {kNumbers, Select(x, y, p) >= c0, !p, x >= c0 && y < c0},
    {kNumbers, Number(p) == 1, p},
    {kNumbers, Number(p) == 0, !p},
    {kNumbers, Number(p) != 0, p},
    {kNumbers, Number(p) != 1, !p},
    {kNumbers, Number(p) > c0, p, c0 >= 0 && c0 < 1},
    {kNumbers, Number(p) >= c0, p, c0 > 0 && c0 <= 1},
    {kNumbers, Number(p) < c0, !p, c0 > 0 && c0 <= 1},
    {kNumbers, Number(p) <= c0, !p, c0 >= 0 && c0 < 1},

    {kInts, (Number(p) & Number(q)) != 0, p && q},
    {kInts, (Number(p) | Number(q)) != 0, p || q},

    {kInts, x + c0 == c1, x == c1 - c0},
    {kInts, x + c0 != c1, x != c1 - c0},
    {kInts, x - c0 == c1, x == c1 + c0},
    {kInts, x - c0 != c1, x != c1 + c0},
    {kInts, x - y == 0, x == y},
    {kInts, x - y != 0, x != y},
    {kInts, (x ^ y) == 0, x == y},
    {kInts, (x ^ y) != 0, x != y},
    {kInts, x + y == x, y == 0},
    {kInts, x + y != x, y != 0},
    {kInts, x + y == x + z, y == z},
    {kInts, x + y != x + z, y != z},
    {kNegatable, -x == -y, x == y},
    {kNegatable, -x != -y, x != y},

    // A term can be taken off both sides of `<` only if the sum or product does not wrap.
    {kInts, x + y < x + z, y < z, Exact(x + y) && Exact(x + z)},
    {kInts, x + y <= x + z, y <= z, Exact(x + y) && Exact(x + z)},
    {kInts, x * c0 < y * c0, x < y, c0 > 0 && Exact(x * c0) && Exact(y * c0)},
    {kInts, x * c0 <= y * c0, x <= y, c0 > 0 && Exact(x * c0) && Exact(y * c0)},
    {kInts, x + 1 <= y, true, x < y},
    {kInts, x <= y - 1, true, x < y},
    {kInts, x + 1 > y, false, x < y},
    {kInts, x > y - 1, false, x < y},
    {kInts, x / c0 * c0 <= x, true, x >= 0},
    {kInts, Min(x, y) < x, y < x},
    {kInts, Max(x, y) > x, y > x},
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

}  // namespace words

constinit const RuleGroup kComparisonRules(words::kComparisons);

}  // namespace sheen::simplify::pattern
