#include "src/batch/json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

namespace sheen::batch {
namespace {

// The library recurses to copy or write a value.
constexpr size_t kJsonNesting = 64;

// Builds a value from the library's events. The library's own builder has no limit on depth, gives
// the cause of an error only in an exception, and is quadratic in the fields of an ordered object.
class JsonBuilder final : public Json::json_sax_t {
 public:
  bool null() override { return Add(nullptr); }
  bool boolean(bool value) override { return Add(value); }
  bool number_integer(number_integer_t value) override { return Add(value); }
  bool number_unsigned(number_unsigned_t value) override { return Add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return Add(value); }
  bool string(string_t& value) override { return Add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& name) override { return Add(std::move(name)); }
  bool start_array(size_t /*size*/) override { return Open(); }
  bool start_object(size_t /*size*/) override { return Open(); }

  bool end_array() override { return Add(Close()); }

  bool end_object() override {
    Json::array_t keys_and_values = Close();
    Json::object_t object;
    object.reserve(keys_and_values.size() / 2);
    for (size_t i = 0; i < keys_and_values.size(); i += 2) {
      object.emplace_back(std::move(keys_and_values[i].get_ref<std::string&>()),
                          std::move(keys_and_values[i + 1]));
    }
    return Add(std::move(object));
  }

  // Leaves out the library's error code, and the input that it quotes, which may be huge.
  bool parse_error(size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    constexpr size_t kLongest = 240;
    std::string_view message = error.what();
    message.remove_prefix(message.find("] ") + 2);
    message = message.substr(0, std::min(message.find("; last read"), kLongest));
    error_.message = "is not valid JSON: " + std::string(message);
    return false;
  }

  std::variant<Json, JsonError> Build(std::string_view text) && {
    if (!Json::sax_parse(text, this)) return std::move(error_);
    return std::move(open_.front().front());
  }

 private:
  bool Add(Json value) {
    open_.back().push_back(std::move(value));
    return true;
  }

  bool Open() {
    if (open_.size() > kJsonNesting) {
      error_.message = "nests deeper than the limit of " + std::to_string(kJsonNesting);
      return false;
    }
    open_.emplace_back();
    return true;
  }

  Json::array_t Close() {
    Json::array_t items = std::move(open_.back());
    open_.pop_back();
    return items;
  }

  // The items so far of the text itself, and of each list and object that is open.
  std::vector<Json::array_t> open_ = std::vector<Json::array_t>(1);
  JsonError error_;
};

}  // namespace

std::variant<Json, JsonError> ParseJson(std::string_view text) {
  // The library would take a null byte for the end of the text.
  if (text.find('\0') != std::string_view::npos) {
    return JsonError{"is not valid JSON: it holds a null byte"};
  }
  return JsonBuilder().Build(text);
}

std::string Dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json NumberToJson(double number) {
  if (std::isfinite(number)) return number;
  return std::isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity";
}

Json& Append(Json& object, std::string_view key, Json value) {
  return object.get_ref<Json::object_t&>().emplace_back(key, std::move(value)).second;
}

}  // namespace sheen::batch
