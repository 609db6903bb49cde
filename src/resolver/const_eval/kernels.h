#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

// Operations on scalars that ConstEval's functions share with the loops of batch.h. The functions
// call them on int64_t and double, and the loops on 32-bit types.
namespace sheen::resolver::kernels {

template <typename Number>
bool IsNan(Number x) {
  if constexpr (std::is_floating_point_v<Number>) return std::isnan(x);
  return false;
}

// Where a quotient does not exist, run time divides by one. `least` is the least of the type.
template <typename Integer>
bool HasQuotient(Integer dividend, Integer divisor, Integer least) {
  return divisor != 0 && (least == 0 || dividend != least || divisor != static_cast<Integer>(-1));
}

// Run time takes the count of a shift modulo the width.
template <typename Integer>
Integer WrappedCount(Integer count) {
  return count & 31;
}

// Of a NaN and a number, both give the number.
inline constexpr auto kMin = [](auto a, auto b) { return b < a || IsNan(a) ? b : a; };
inline constexpr auto kMax = [](auto a, auto b) { return a < b || IsNan(a) ? b : a; };
inline constexpr auto kClamp = [](auto x, auto low, auto high) { return kMin(kMax(x, low), high); };
inline constexpr auto kSaturate = []<typename Float>(Float x) {
  return kClamp(x, Float{0}, Float{1});
};
inline constexpr auto kSign = []<typename Number>(Number x) {
  return static_cast<Number>((x > 0) - (x < 0));
};
inline constexpr auto kStep = []<typename Float>(Float edge, Float x) {
  return edge <= x ? Float{1} : Float{0};
};

inline constexpr auto kFloatAbs = [](auto x) { return std::abs(x); };
inline constexpr auto kCeil = [](auto x) { return std::ceil(x); };
inline constexpr auto kFloor = [](auto x) { return std::floor(x); };
inline constexpr auto kRound = [](auto x) { return std::rint(x); };
inline constexpr auto kTrunc = [](auto x) { return std::trunc(x); };
inline constexpr auto kFract = [](auto x) { return x - std::floor(x); };
inline constexpr auto kSqrt = [](auto x) { return std::sqrt(x); };

}  // namespace sheen::resolver::kernels
