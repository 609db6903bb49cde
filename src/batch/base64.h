#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sheen::batch {

std::string EncodeBase64(std::string_view bytes);
// The padding may be left out. Gives nothing if the text is not base64.
std::optional<std::string> DecodeBase64(std::string_view text);

}  // namespace sheen::batch
