#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/export.h"
#include "sheen/type.h"

namespace sheen {

// An integer of any type is its exact value, and a float of any width the double that equals it.
using Scalar = std::variant<bool, int64_t, double>;

// A constant of any type.
class SHEEN_API Value {
 public:
  const Type& type() const { return type_; }

  // Each answers only for a scalar of its own kind, and converts nothing.
  std::optional<bool> AsBool() const;
  std::optional<int64_t> AsInt() const;
  std::optional<double> AsFloat() const;

  // A component, column, element or member. There are `type().count()` of them.
  std::optional<Value> element(uint32_t index) const;
  std::optional<Value> member(std::string_view name) const;

  // For people: a long value is cut short.
  std::string ToString() const;

  // These three write the value out in full, and refuse one that has too many scalars.
  // A WGSL expression of the same type and value.
  Result<std::string> ToWgsl() const;
  // Depth first, and a matrix column by column.
  Result<std::vector<Scalar>> ToScalars() const;
  // In WGSL's memory layout, little-endian, with zeros for padding. An abstract value is converted
  // to i32 or f32 first, which fails if it does not fit. A bool takes four bytes.
  Result<std::vector<std::byte>> ToBytes() const;

 private:
  friend struct api::Bridge;
  Value(Type type, uint64_t data, Location origin)
      : type_(std::move(type)), data_(data), origin_(std::move(origin)) {}

  Type type_;
  uint64_t data_;
  Location origin_;
};

}  // namespace sheen
