#include "src/batch/field.h"

#include <nlohmann/json.hpp>

#include "src/batch/text.h"

namespace sheen::batch {

bool Field::is_present() const { return node_ != nullptr && !node_->is_null(); }
bool Field::is_text() const { return node_ != nullptr && node_->is_string(); }
bool Field::is_boolean() const { return node_ != nullptr && node_->is_boolean(); }
bool Field::is_number() const { return node_ != nullptr && node_->is_number(); }

const Field& Field::Required() const {
  if (!is_present()) reply_->Refuse("the request has no " + Quote(name_));
  return *this;
}

void Field::Refuse(std::string_view expected) const {
  const std::string found = is_text() && Text().size() < 80
                                ? ", not " + Quote(Text())
                                : std::string(" (found: ") + node_->type_name() + ")";
  reply_->Refuse(Quote(name_) + " must be " + std::string(expected) + found);
}

bool Field::Expect(bool has_type, std::string_view expected) const {
  if (is_present() && !has_type) Refuse(expected);
  return has_type;
}

Field Field::Member(std::string_view key, const Json* node) const {
  return Field(node, (name_.empty() ? "" : name_ + ".").append(key), *reply_);
}

Field Field::operator[](std::string_view key) const {
  const Json* last = nullptr;
  if (Expect(is_present() && node_->is_object(), "an object")) {
    for (const auto& [name, value] : node_->get_ref<const Json::object_t&>()) {
      if (name == key) last = &value;
    }
  }
  return Member(key, last);
}

std::string_view Field::Text(std::string_view if_absent) const {
  return Expect(is_text(), "a string") ? node_->get_ref<const std::string&>() : if_absent;
}

bool Field::Boolean() const { return Expect(is_boolean(), "true or false") && node_->get<bool>(); }

double Field::Number() const { return Expect(is_number(), "a number") ? node_->get<double>() : 0; }

std::vector<std::string> Field::TextList() const {
  std::vector<std::string> texts;
  if (!Expect(is_present() && node_->is_array(), "a list of strings")) return texts;
  for (const Field& item : Items()) {
    if (!item.is_text()) item.Refuse("a list of strings only");
    texts.emplace_back(item.Text());
  }
  return texts;
}

std::vector<Field> Field::Items() const {
  std::vector<Field> items;
  if (!Expect(is_present() && node_->is_array(), "a list")) return items;
  for (const Json& item : *node_) items.push_back(Field(&item, name_, *reply_));
  return items;
}

std::vector<std::pair<std::string, Field>> Field::Members() const {
  std::vector<std::pair<std::string, Field>> members;
  if (!Expect(is_present() && node_->is_object(), "an object")) return members;
  for (const auto& [key, value] : node_->get_ref<const Json::object_t&>()) {
    if (!value.is_null()) members.emplace_back(key, Member(key, &value));
  }
  return members;
}

}  // namespace sheen::batch
