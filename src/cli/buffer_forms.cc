#include "src/cli/buffer_forms.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "sheen/run.h"
#include "src/batch/json.h"
#include "src/batch/text.h"
#include "src/cli/failure.h"
#include "src/cli/npy.h"

namespace sheen::cli {
namespace {

// A type as these forms see it. An atomic is its value, and a `buffer` an array of u32.
struct Shape {
  Shape() = default;
  explicit Shape(const Type& given) {
    const Type type = given.kind() == TypeKind::kAtomic ? given.element().value() : given;
    kind = type.kind() == TypeKind::kBuffer ? TypeKind::kArray : type.kind();
    count = type.kind() == TypeKind::kBuffer ? type.count() / 4 : type.count();
    name = type.name();
    has_constructor = given.kind() != TypeKind::kAtomic && (type.is_scalar() || count != 0);
    if (kind == TypeKind::kStruct) scalars = 0;
    for (uint32_t i = 0; const std::optional<Member> member = type.member(i); ++i) {
      member_names.emplace_back(member->name);
      scalars += parts.emplace_back(member->type).scalars;
    }
    if (kind != TypeKind::kStruct && !type.is_scalar()) {
      const std::optional<Type> element = type.element();
      scalars = count * (element ? parts.emplace_back(*element) : parts.emplace_back()).scalars;
    }
    for (const Shape& part : parts) has_constructor &= part.has_constructor;
  }

  const Shape& PartAt(size_t position) const {
    return parts[kind == TypeKind::kStruct ? position : 0];
  }
  bool is_scalar() const { return parts.empty(); }

  TypeKind kind = TypeKind::kU32;
  std::string name = "u32";
  size_t count = 0;    // Zero for a runtime-sized array.
  size_t scalars = 1;  // Without those of a runtime-sized array.
  bool has_constructor = true;
  std::vector<Shape> parts;  // The members, or the one element.
  std::vector<std::string> member_names;
};

double NumberFromJson(const batch::Json& json) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (json.is_number()) return json.get<double>();
  if (json == "NaN") return std::numeric_limits<double>::quiet_NaN();
  if (json == "Infinity" || json == "-Infinity") return json == "Infinity" ? kInfinity : -kInfinity;
  throw Failure(std::string("it has a ") + json.type_name() + " where a number should be");
}

void AddNumbers(const Shape& shape, const batch::Json& json, std::vector<double>& numbers);

void AddPart(const Shape& part, const batch::Json& json, std::vector<double>& numbers) {
  const size_t before = numbers.size();
  AddNumbers(part, json, numbers);
  if (part.scalars == 0 || numbers.size() - before == part.scalars) return;
  throw Failure("a " + batch::Quote(part.name) + " holds " + batch::Count(part.scalars, "number") +
                ", not " + std::to_string(numbers.size() - before));
}

void AddNumbers(const Shape& shape, const batch::Json& json, std::vector<double>& numbers) {
  if (json.is_object() && shape.kind == TypeKind::kStruct) {
    for (size_t i = 0; i < shape.parts.size(); ++i) {
      const auto member = json.find(shape.member_names[i]);
      if (member == json.end())
        throw Failure("it lacks the member " + batch::Quote(shape.member_names[i]));
      AddPart(shape.parts[i], *member, numbers);
    }
    if (json.size() != shape.parts.size())
      throw Failure("it has a member that " + batch::Quote(shape.name) + " lacks");
    return;
  }
  if (!json.is_array()) return numbers.push_back(NumberFromJson(json));
  for (size_t i = 0; i < json.size(); ++i) {
    const bool has_part =
        !shape.is_scalar() && (shape.kind != TypeKind::kStruct || i < shape.count);
    json[i].is_structured() && has_part ? AddPart(shape.PartAt(i), json[i], numbers)
                                        : numbers.push_back(NumberFromJson(json[i]));
  }
}

std::string DigitsOf(auto number) {
  std::array<char, 32> digits;
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

class BufferWriter {
 public:
  BufferWriter(std::vector<double> numbers, bool is_json)
      : numbers_(std::move(numbers)), is_json_(is_json) {}

  std::string Write(const Shape& shape) && {
    Append(shape);
    return std::move(text_);
  }

 private:
  void Append(const Shape& shape) {
    if (shape.is_scalar()) return AppendScalar(shape.kind, numbers_[next_++]);
    const bool is_object = is_json_ && shape.kind == TypeKind::kStruct;
    text_ += is_json_ ? (is_object ? "{" : "[") : shape.name.substr(0, shape.name.find('<')) + "(";
    if (text_.ends_with("buffer(")) text_ = "array(";
    for (size_t i = 0; shape.count != 0 ? i < shape.count : next_ < numbers_.size(); ++i) {
      if (i > 0) text_ += ", ";
      if (is_object) text_ += batch::Dump(shape.member_names[i]) + ": ";
      Append(shape.PartAt(i));
    }
    text_ += is_json_ ? (is_object ? '}' : ']') : ')';
  }

  void AppendScalar(TypeKind kind, double number) {
    if (kind == TypeKind::kI32 || kind == TypeKind::kU32) {
      text_ += DigitsOf(static_cast<int64_t>(number));
    } else if (std::isfinite(number)) {
      std::string digits = DigitsOf(static_cast<float>(number));
      // Most readers round to a double first.
      if (static_cast<float>(std::strtod(digits.c_str(), nullptr)) != number)
        digits = DigitsOf(number);
      text_ += digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "");
    } else {
      text_ += is_json_ ? batch::Dump(batch::NumberToJson(number))
                        : batch::NumberToJson(number).get<std::string>();
    }
  }

  std::vector<double> numbers_;
  bool is_json_;
  size_t next_ = 0;
  std::string text_;
};

void AddScalarKinds(const Shape& shape, std::set<TypeKind>& kinds) {
  if (shape.is_scalar()) kinds.insert(shape.kind);
  for (const Shape& part : shape.parts) AddScalarKinds(part, kinds);
}

}  // namespace

std::vector<double> NumbersFromJson(const Type& type, std::string_view text) {
  const std::variant<batch::Json, batch::JsonError> parsed = batch::ParseJson(text);
  if (const auto* error = std::get_if<batch::JsonError>(&parsed))
    throw Failure("it " + error->message);
  std::vector<double> numbers;
  AddNumbers(Shape(type), std::get<batch::Json>(parsed), numbers);
  return numbers;
}

bool HasRuntimeSize(const Type& type) {
  if (type.kind() == TypeKind::kStruct)
    return HasRuntimeSize(type.member(type.count() - 1).value().type);
  return (type.kind() == TypeKind::kArray || type.kind() == TypeKind::kBuffer) && type.count() == 0;
}

size_t BufferBytes(const Type& type, size_t elements) {
  if (!HasRuntimeSize(type)) return type.size();
  if (type.kind() != TypeKind::kStruct)
    return elements * (type.kind() == TypeKind::kBuffer ? 4 : type.stride());
  const Member array = type.member(type.count() - 1).value();
  return array.offset + BufferBytes(array.type, elements);
}

std::string BufferAsJson(const Type& type, std::span<const std::byte> bytes) {
  return BufferWriter(BytesToNumbers(type, bytes), /*is_json=*/true).Write(Shape(type));
}

std::string BufferAsText(const Type& type, std::span<const std::byte> bytes) {
  const Shape whole(type);
  const Shape* inner = &whole;
  while (inner->kind == TypeKind::kArray) inner = &inner->parts.front();
  const bool is_json = inner->kind == TypeKind::kStruct && !inner->has_constructor;
  return BufferWriter(BytesToNumbers(type, bytes), is_json).Write(whole);
}

std::string BufferAsNpy(const Type& type, std::span<const std::byte> bytes) {
  const Shape whole(type);
  std::set<TypeKind> kinds;
  AddScalarKinds(whole, kinds);
  if (kinds.size() > 1)
    throw Failure("its scalars are of several types, and a .npy file has one; use .json or .bin");
  const std::vector<double> numbers = BytesToNumbers(type, bytes);
  std::vector<size_t> lengths;
  size_t rest = numbers.size();
  for (const Shape* shape = &whole; !shape->is_scalar();) {
    if (shape->kind == TypeKind::kStruct && shape->count > 1) {
      lengths.push_back(rest);
      break;
    }
    const bool is_wrapper = shape->kind == TypeKind::kStruct;
    shape = &shape->parts.front();
    if (!is_wrapper) lengths.push_back(std::exchange(rest, shape->scalars) / shape->scalars);
  }
  return EncodeNpy(numbers, *kinds.begin(), lengths);
}

}  // namespace sheen::cli
