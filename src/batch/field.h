#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/batch/json.h"
#include "src/batch/reply.h"

namespace sheen::batch {

// A request, or a part of one. A field that is null counts as absent. One of the wrong type makes
// the reply a refusal that names it, and then reads as empty, so a caller can check once, at the
// end.
class Field {
 public:
  Field(const Json& request, Reply& reply) : Field(&request, "", reply) {}

  Field operator[](std::string_view key) const;

  const Json* json() const { return node_; }  // Null only if the key is not there at all.
  const std::string& name() const { return name_; }
  bool is_present() const;
  bool is_text() const;
  bool is_boolean() const;
  bool is_number() const;

  // Refuses the request if this is absent.
  const Field& Required() const;
  // Refuses the request, with "'name' must be `expected`".
  void Refuse(std::string_view expected) const;

  std::string_view Text(std::string_view if_absent = {}) const;
  bool Boolean() const;
  double Number() const;
  std::vector<std::string> TextList() const;
  std::vector<Field> Items() const;
  // Those that are not null, in the order of the request.
  std::vector<std::pair<std::string, Field>> Members() const;

 private:
  Field(const Json* node, std::string name, Reply& reply)
      : node_(node), name_(std::move(name)), reply_(&reply) {}

  // Whether this is present and `has_type`.
  bool Expect(bool has_type, std::string_view expected) const;
  Field Member(std::string_view key, const Json* node) const;

  const Json* node_;
  std::string name_;
  Reply* reply_;
};

}  // namespace sheen::batch
