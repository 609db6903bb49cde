#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace sheen::cli {

// One JSON value, as a line of text.
class Json {
 public:
  // These convert implicitly, so that a field is written `object.Add("line", 3)`.
  Json(std::nullptr_t = nullptr) : text_("null") {}
  Json(bool value) : text_(value ? "true" : "false") {}
  Json(std::integral auto value) : text_(std::to_string(value)) {}
  Json(double value);
  // Bytes that are not UTF-8 become U+FFFD.
  Json(std::string_view value);
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}
  template <typename T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  const std::string& text() const { return text_; }

 protected:
  friend class Request;
  struct Verbatim {};
  Json(Verbatim, std::string text) : text_(std::move(text)) {}

  // Puts an item before the closing bracket.
  void Insert(std::string_view item);

 private:
  std::string text_;
};

class JsonList : public Json {
 public:
  JsonList() : Json(Verbatim(), "[]") {}
  JsonList& Add(const Json& item);
};

class JsonObject : public Json {
 public:
  JsonObject() : Json(Verbatim(), "{}") {}
  JsonObject& Add(std::string_view key, const Json& value);
  JsonObject& AddAll(const JsonObject& fields);
};

}  // namespace sheen::cli
