#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/type.h"

// A buffer's contents in the forms that people read and write. `type` is that of its variable. All
// of these may throw Failure, with the cause alone as its message.
namespace sheen::cli {

// A structure is an object or a list, and anything else a list, nested or flat.
std::vector<double> NumbersFromJson(const Type& type, std::string_view text);
// Those of a buffer of zeros whose runtime-sized array, if it has one, has `elements`.
size_t BufferBytes(const Type& type, size_t elements);
bool HasRuntimeSize(const Type& type);

std::string BufferAsJson(const Type& type, std::span<const std::byte> bytes);
// As a WGSL expression, or as JSON if the type holds a structure that has no constructor.
std::string BufferAsText(const Type& type, std::span<const std::byte> bytes);
std::string BufferAsNpy(const Type& type, std::span<const std::byte> bytes);

}  // namespace sheen::cli
