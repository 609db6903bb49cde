#pragma once

#include <string_view>

namespace sheen {

// Whether a comment must stay with the code: it speaks of a copyright or a licence, has
// `@preserve`, or starts with `/*!` or `//!`.
bool IsLicenceComment(std::string_view comment);

}  // namespace sheen
