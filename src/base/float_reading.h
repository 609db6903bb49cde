#pragma once

#include <string_view>

namespace sheen {

// The double nearest to a well-formed number, or an infinity if it is too large. A hexadecimal one
// comes without its `0x`.
double ReadDouble(std::string_view text, bool is_hex = false);

}  // namespace sheen
