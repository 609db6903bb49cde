// Rules for negation, `+` and `-`.

#include "src/simplify/rules/rule.h"

namespace sheen::simplify::pattern {
namespace words {

// NOLINTBEGIN(misc-redundant-expression)
// clang-format off
constexpr Rule kSums[] = {
    {kNegatable, -(-x), x},
    {kSigned, -(x - y), y - x},
    {kSigned, -(x * c0), x * -c0},

    // The specification lets the sign of a zero be ignored.
    {kNumbers, x + 0, x},
    {kNegatable, x + -y, x - y},
    {kInts, (x + c0) + c1, x + (c0 + c1)},
    {kInts, (x - c0) + c1, x + (c1 - c0), c1 >= c0},
    {kInts, (x - c0) + c1, x - (c0 - c1)},
    {kInts, (c0 - x) + c1, (c0 + c1) - x},
    {kInts, (x + c0) + (y + c1), (x + y) + (c0 + c1)},
    {kInts, (x - y) + y, x},
    {kInts, (x - y) + (y - z), x - z},
    {kInts, (x - y) + (y + z), x + z},
    {kInts, x * c0 + x * c1, x * (c0 + c1)},
    {kInts, x * c0 + x, x * (c0 + 1)},
    {kInts, x / y * y + x % y, x, y != 0},
    {kInts, (x & y) + (x | y), x + y},
    {kInts, (x & y) + (x ^ y), x | y},
    {kInts, Min(x, y) + Max(x, y), x + y},
    {kInts, x + ~x, -1},
    {kSigned, ~x + 1, -x},

    {kNumbers, x - 0, x},
    {kNumbers, x - x, 0, Finite(x)},
    {kNegatable, x - -y, x + y},
    {kSigned, 0 - x, -x},
    {kInts, (x + y) - y, x},
    {kInts, x - (x - y), y},
    {kSigned, x - (x + y), -y},
    {kSigned, (x - y) - x, -y},
    {kInts, (x + c0) - c1, x + (c0 - c1), c0 >= c1},
    {kInts, (x + c0) - c1, x - (c1 - c0)},
    {kInts, (x - c0) - c1, x - (c0 + c1)},
    {kInts, (c0 - x) - c1, (c0 - c1) - x},
    {kInts, c0 - (x + c1), (c0 - c1) - x},
    {kInts, c0 - (x - c1), (c0 + c1) - x},
    {kInts, c0 - (c1 - x), x + (c0 - c1)},
    {kInts, (x + y) - (x + z), y - z},
    {kInts, (x + y) - (x - z), y + z},
    {kInts, (x - y) - (x - z), z - y},
    {kInts, (x - z) - (y - z), x - y},
    {kInts, ((x + y) + z) - x, y + z},
    {kInts, x * c0 - x * c1, x * (c0 - c1)},
    {kInts, x * c0 - x, x * (c0 - 1)},
    {kInts, (x + y) * z - x * z, y * z},
    {kInts, x - x / y * y, x % y, y != 0},
    {kInts, (x | y) - (x & y), x ^ y},
    {kInts, (x + y) - Min(x, y), Max(x, y)},
    {kInts, (x + y) - Max(x, y), Min(x, y)},
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

}  // namespace words

constinit const RuleGroup kSumRules(words::kSums);

}  // namespace sheen::simplify::pattern
