// Rules for bools, `select`, and conversions to and from bool.

#include "src/simplify/rules/rule.h"

namespace sheen::simplify::pattern {
namespace words {

// NOLINTBEGIN(misc-redundant-expression)
// clang-format off
constexpr Rule kLogic[] = {
    {kBools, !!p, p},
    {kScalars, !(x == y), x != y},
    {kScalars, !(x != y), x == y},
    {kNumbers, !(x < y), x >= y, Finite(x) && Finite(y)},
    {kNumbers, !(x <= y), x > y, Finite(x) && Finite(y)},

    {kBools, p && q, p, q},
    {kBools, p && p, p},
    {kBools, p && !p, false},
    {kBools, (p && q) && p, p && q},
    {kBools, (p || q) && p, p},
    {kNumbers, x < y && x >= y, false},
    {kScalars, x == y && x != y, false},
    {kInts, x <= y && x >= y, x == y},
    {kNumbers, x < c0 && x > c1, false, c0 <= c1},
    {kInts, x < c0 && x < c1, x < Min(c0, c1)},
    {kInts, x > c0 && x > c1, x > Max(c0, c1)},

    {kBools, p || q, p, !q},
    {kBools, p || p, p},
    {kBools, p || !p, true},
    {kBools, (p || q) || p, p || q},
    {kBools, (p && q) || p, p},
    {kInts, x < y || x >= y, true},
    {kScalars, x == y || x != y, true},
    {kNumbers, x < y || x == y, x <= y},
    {kInts, x < c0 || x > c1, true, c0 > c1},
    {kInts, x < c0 || x < c1, x < Max(c0, c1)},
    {kInts, x > c0 || x > c1, x > Min(c0, c1)},

    {kScalars, Select(x, y, p), y, p},
    {kScalars, Select(x, y, p), x, !p},
    {kScalars, Select(x, x, p), x},
    {kScalars, Select(x, y, !p), Select(y, x, p)},
    {kScalars, Select(Select(x, y, p), z, p), Select(x, z, p)},
    {kScalars, Select(x, Select(y, z, p), p), Select(x, z, p)},
    {kBools, Select(false, true, p), p},
    {kBools, Select(true, false, p), !p},
    {kInts, Select(x, y, x == y), x},
    {kInts, Select(x, y, x != y), y},
    {kInts, Select(x, y, y < x), Min(x, y)},
    {kInts, Select(x, y, y <= x), Min(x, y)},
    {kInts, Select(x, y, y > x), Max(x, y)},
    {kInts, Select(x, y, y >= x), Max(x, y)},

    {kNumbers, Bool(Number(p)), p},
    {kNumbers, Bool(Select(x, y, p)), p, x == 0 && y != 0},
    {kNumbers, Bool(Select(x, y, p)), !p, x != 0 && y == 0},
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

}  // namespace words

constinit const RuleGroup kLogicRules(words::kLogic);

}  // namespace sheen::simplify::pattern
