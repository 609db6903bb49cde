// Rules for `min`, `max`, `clamp` and other numeric builtins. Shaders use these to flush NaN and
// infinity, so one is dropped only if its operands are known to be finite.

#include "src/simplify/rules/rule.h"

namespace sheen::simplify::pattern {
namespace words {

// NOLINTBEGIN(misc-redundant-expression)
// clang-format off
constexpr Rule kBuiltins[] = {
    {kNumbers, Min(x, x), x},
    {kNumbers, Min(x, y), x, Finite(x) && Finite(y) && x <= y},
    {kInts, Min(x, y - 1), x, x < y},
    {kNumbers, Min(Min(x, y), x), Min(x, y)},
    {kNumbers, Min(Min(Min(x, y), z), x), Min(Min(x, y), z)},
    {kNumbers, Min(Min(x, y), Min(x, z)), Min(Min(x, y), z), Finite(x) && Finite(y) && Finite(z)},
    {kNumbers, Min(Min(x, c0), c1), Min(x, Min(c0, c1))},
    {kNumbers, Min(Max(x, y), x), x, Finite(x) && Finite(y)},

    {kNumbers, Max(x, x), x},
    {kNumbers, Max(x, y), x, Finite(x) && Finite(y) && x >= y},
    {kInts, Max(x, y + 1), x, x > y},
    {kNumbers, Max(Max(x, y), x), Max(x, y)},
    {kNumbers, Max(Max(Max(x, y), z), x), Max(Max(x, y), z)},
    {kNumbers, Max(Max(x, y), Max(x, z)), Max(Max(x, y), z), Finite(x) && Finite(y) && Finite(z)},
    {kNumbers, Max(Max(x, c0), c1), Max(x, Max(c0, c1))},
    {kNumbers, Max(Min(x, y), x), x, Finite(x) && Finite(y)},

    {kNumbers, Clamp(x, y, z), x, Finite(x) && y <= x && x <= z},
    {kNumbers, Clamp(x, y, z), y, Finite(x) && x <= y && y <= z},
    {kNumbers, Clamp(x, y, z), z, Finite(x) && z <= x && y <= z},
    {kNumbers, Clamp(Clamp(x, c0, c1), c0, c1), Clamp(x, c0, c1), c0 <= c1},
    {kInts, Clamp(Clamp(x, y, z), y, z), Clamp(x, y, z)},
    {kInts, Clamp(x, y, y), y},
    {kInts, Clamp(x, y, z), Min(x, z), y <= x},
    {kInts, Clamp(x, y, z), Max(x, y), x <= z && y <= z},
    {kFloats, Clamp(x, y, z), Min(x, z), Finite(x) && y <= x && y <= z},
    {kFloats, Clamp(x, y, z), Max(x, y), Finite(x) && x <= z && y <= z},
    {kFloats, Saturate(x), x, x >= 0 && x <= 1},
    {kFloats, Saturate(Saturate(x)), Saturate(x)},
    {kFloats, Saturate(Clamp(x, 0, 1)), Clamp(x, 0, 1)},
    {kFloats, Clamp(Saturate(x), 0, 1), Saturate(x)},

    {kNumbers, Abs(x), x, x >= 0},
    {kNumbers, Abs(Abs(x)), Abs(x)},
    {kNegatable, Abs(-x), Abs(x)},
    {kFloats, Floor(Floor(x)), Floor(x)},
    {kFloats, Floor(Ceil(x)), Ceil(x)},
    {kFloats, Ceil(Ceil(x)), Ceil(x)},
    {kFloats, Ceil(Floor(x)), Floor(x)},
    {kInts, ReverseBits(ReverseBits(x)), x},
};
// clang-format on
// NOLINTEND(misc-redundant-expression)

}  // namespace words

constinit const RuleGroup kBuiltinRules(words::kBuiltins);

}  // namespace sheen::simplify::pattern
