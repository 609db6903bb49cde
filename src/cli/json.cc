// Everything that needs the JSON library: json.h and request.h.

#include "src/cli/json.h"

#include <nlohmann/json.hpp>

#include "src/cli/failure.h"
#include "src/cli/request.h"

namespace sheen::cli {
namespace {

using Node = nlohmann::json;

constexpr int kRequestNesting = 64;

std::string Dump(const Node& node) {
  return node.dump(-1, ' ', false, Node::error_handler_t::replace);
}

// The library parses any depth, at great cost in memory, but recurses to write an `id` back.
void CheckNesting(std::string_view line) {
  int depth = 0;
  bool in_string = false;
  for (size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\') ++at;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if ((c == '[' || c == '{') && ++depth > kRequestNesting) {
      throw Failure("the request nests deeper than the limit of " +
                    std::to_string(kRequestNesting));
    }
  }
}

// The library's message, without its error code or the input that it quotes, which may be huge.
std::string Describe(const Node::exception& error) {
  constexpr size_t kLongest = 240;
  std::string_view message = error.what();
  message.remove_prefix(message.find("] ") + 2);
  return std::string(message.substr(0, std::min(message.find("; last read"), kLongest)));
}

Node ParseObject(std::string_view line) {
  if (line.find_first_not_of(" \t\r") == std::string_view::npos) {
    throw Failure("the line is blank; each line must hold one request");
  }
  CheckNesting(line);
  // The library would take a null byte for the end of the line.
  if (line.find('\0') != std::string_view::npos) {
    throw Failure("the request is not valid JSON: it holds a null byte");
  }
  Node root;
  try {
    root = Node::parse(line);
  } catch (const Node::exception& error) {
    throw Failure("the request is not valid JSON: " + Describe(error));
  }
  if (!root.is_object()) {
    throw Failure(std::string("a request must be an object (found: ") + root.type_name() + ")");
  }
  return root;
}

void Require(bool holds, std::string_view field, std::string_view expected, const Node& found) {
  if (holds) return;
  throw Failure("'" + std::string(field) + "' must be " + std::string(expected) +
                " (found: " + found.type_name() + ")");
}

}  // namespace

Json::Json(double value) : text_(Dump(value)) {}
Json::Json(std::string_view value) : text_(Dump(value)) {}

void Json::Insert(std::string_view item) {
  const char bracket = text_.back();
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  text_.append(item) += bracket;
}

JsonList& JsonList::Add(const Json& item) {
  Insert(item.text());
  return *this;
}

JsonObject& JsonObject::Add(std::string_view key, const Json& value) {
  Insert(Dump(key) + ':' + value.text());
  return *this;
}

JsonObject& JsonObject::AddAll(const JsonObject& fields) {
  const std::string_view text = fields.text();
  if (text != "{}") Insert(text.substr(1, text.size() - 2));
  return *this;
}

struct Request::Document {
  const Node& Field(std::string_view name) const {
    const auto found = root.find(name);
    return found != root.end() ? *found : absent;
  }

  Node root;
  Node absent = {};
};

Request::Request(std::string_view line) : document_(new Document{ParseObject(line)}) {}
Request::~Request() = default;

std::optional<Json> Request::id() const {
  if (!document_->root.contains("id")) return std::nullopt;
  return Json(Json::Verbatim(), Dump(document_->Field("id")));
}

std::optional<std::string> Request::Text(std::string_view field) const {
  const Node& node = document_->Field(field);
  if (node.is_null()) return std::nullopt;
  Require(node.is_string(), field, "a string", node);
  return node.get_ref<const std::string&>();
}

std::string Request::RequiredText(std::string_view field) const {
  if (std::optional<std::string> text = Text(field)) return std::move(*text);
  throw Failure("the request has no '" + std::string(field) + "'");
}

bool Request::Boolean(std::string_view field) const {
  const Node& node = document_->Field(field);
  Require(node.is_null() || node.is_boolean(), field, "true or false", node);
  return node.is_boolean() && node.get<bool>();
}

std::optional<bool> Request::IfBoolean(std::string_view field) const {
  const Node& node = document_->Field(field);
  return node.is_boolean() ? std::optional(node.get<bool>()) : std::nullopt;
}

std::vector<std::string> Request::TextList(std::string_view field) const {
  const Node& node = document_->Field(field);
  Require(node.is_null() || node.is_array(), field, "a list of strings", node);
  std::vector<std::string> texts;
  for (const Node& item : node) {
    Require(item.is_string(), field, "a list of strings only", item);
    texts.push_back(item.get_ref<const std::string&>());
  }
  return texts;
}

std::vector<std::pair<std::string, std::string>> Request::TextsByName(
    std::string_view field) const {
  const Node& node = document_->Field(field);
  Require(node.is_null() || node.is_object(), field, "an object", node);
  std::vector<std::pair<std::string, std::string>> texts;
  for (const auto& [name, item] : node.items()) {
    Require(item.is_string(), std::string(field) + "." + name, "a string", item);
    texts.emplace_back(name, item.get_ref<const std::string&>());
  }
  return texts;
}

std::vector<std::pair<std::string, double>> Request::NumbersByName(std::string_view field) const {
  const Node& node = document_->Field(field);
  Require(node.is_null() || node.is_object(), field, "an object", node);
  std::vector<std::pair<std::string, double>> numbers;
  for (const auto& [name, item] : node.items()) {
    Require(item.is_number() || item.is_boolean(), std::string(field) + "." + name,
            "a number or a boolean", item);
    numbers.emplace_back(name, item.is_boolean() ? item.get<bool>() : item.get<double>());
  }
  return numbers;
}

}  // namespace sheen::cli
