#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/type.h"

// NumPy's file format for one array.
namespace sheen::cli {

// The numbers in C's order. Throws Failure, with the cause alone as its message.
std::vector<double> DecodeNpy(std::string_view file);
// `scalar` is kI32, kU32, kF32 or kF16, and each number is one of that type.
std::string EncodeNpy(std::span<const double> numbers, TypeKind scalar,
                      std::span<const size_t> shape);

}  // namespace sheen::cli
