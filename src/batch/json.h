#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <variant>

namespace sheen::batch {

// An object keeps the order of its fields, and finds one by a linear search.
using Json = nlohmann::ordered_json;

struct JsonError {
  std::string message;  // To be printed after the text's name, as in "is not valid JSON: ...".
};

// Takes linear time. An object may come out with a key twice.
std::variant<Json, JsonError> ParseJson(std::string_view text);

// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string Dump(const Json& value);

// JSON has no number for these three, so they are the strings "Infinity", "-Infinity" and "NaN".
Json NumberToJson(double number);

// Adds a field without searching for its key.
Json& Append(Json& object, std::string_view key, Json value);

}  // namespace sheen::batch
