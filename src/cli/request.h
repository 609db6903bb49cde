#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/cli/json.h"

namespace sheen::cli {

// One line of the batch protocol. A field that is null counts as absent, and an absent list or
// object as empty. Each function throws Failure, naming the field, if it has the wrong type.
class Request {
 public:
  // Throws Failure unless `line` is a JSON object.
  explicit Request(std::string_view line);
  ~Request();

  std::optional<Json> id() const;
  std::optional<std::string> Text(std::string_view field) const;
  std::string RequiredText(std::string_view field) const;
  bool Boolean(std::string_view field) const;
  // Gives nothing, and does not throw, for another type.
  std::optional<bool> IfBoolean(std::string_view field) const;
  std::vector<std::string> TextList(std::string_view field) const;
  // These two give an object's fields in the order of their names. A boolean counts as 0 or 1.
  std::vector<std::pair<std::string, std::string>> TextsByName(std::string_view field) const;
  std::vector<std::pair<std::string, double>> NumbersByName(std::string_view field) const;

 private:
  struct Document;
  std::unique_ptr<const Document> document_;
};

}  // namespace sheen::cli
