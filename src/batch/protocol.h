#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sheen/module.h"

// The protocol of docs/batch.md. It throws nothing, and touches no file or stream.
namespace sheen::batch {

// Room for the longest source and its escapes.
inline constexpr size_t kRequestBytes = 4 * kMaxSourceBytes;

// The reply to one line, whatever that holds. It has no line break. A host that holds the text
// of the field `source` can give it apart, and spare it being written and read as JSON.
std::string AnswerRequest(std::string_view line, std::optional<std::string_view> source = {});

}  // namespace sheen::batch
