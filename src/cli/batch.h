#pragma once

#include <string>
#include <string_view>

namespace sheen::cli {

// The reply to one line of the batch protocol, whatever that holds. It has no line break.
std::string AnswerRequest(std::string_view line);

}  // namespace sheen::cli
