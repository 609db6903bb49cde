#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "src/base/arena.h"
#include "src/sem/type.h"

namespace sheen::sem {

// One lane of a constant; the constant's type says how to read it. A bool is 0 or 1, an integer is
// its mathematical value, and a float of any width is the double that equals it.
class Scalar {
 public:
  static constexpr Scalar Bool(bool value) { return Int(value ? 1 : 0); }
  static constexpr Scalar Int(int64_t value) { return std::bit_cast<Scalar>(value); }
  static constexpr Scalar Float(double value) { return std::bit_cast<Scalar>(value); }

  constexpr bool as_bool() const { return bits_ != 0; }
  constexpr int64_t as_int() const { return bits_; }
  constexpr double as_float() const { return std::bit_cast<double>(bits_); }

  // Compares bits, so -0.0 differs from 0.0.
  constexpr bool operator==(const Scalar&) const = default;

 private:
  int64_t bits_;  // Left to the initialiser, so that a Scalar can live in a union.
};

// An immutable value, passed by copy. A scalar is held in place. Anything larger points into an
// arena, and shares its parts with the constants that it was made from.
class Constant {
 public:
  // The value without its type.
  union Data {
    Scalar scalar;
    const Scalar* lanes;
    const Constant* elements;
  };

  // No value.
  constexpr Constant() = default;
  constexpr Constant(const Type* type, Data data) : type_(type), data_(data) {}

  // Takes no memory, however large the type is.
  static Constant Zero(const Type* type) {
    if (type->is_scalar()) return {type, {.scalar = Scalar()}};
    return type->has_lanes() ? Constant(type, {.lanes = kZeroLanes})
                             : Constant(type, {.elements = nullptr});
  }
  static Constant FromScalar(const Type* type, Scalar scalar) { return {type, {.scalar = scalar}}; }
  // A scalar, a vector, or a matrix in column order. Copies `lanes`.
  static Constant FromLanes(Arena& arena, const Type* type, std::span<const Scalar> lanes) {
    return type->is_scalar() ? FromScalar(type, lanes[0])
                             : Constant(type, {.lanes = arena.Copy(lanes).data()});
  }

  explicit operator bool() const { return type_ != nullptr; }
  const Type* type() const { return type_; }
  Data data() const { return data_; }

  Scalar scalar() const { return data_.scalar; }
  // Of a scalar, a vector or a matrix. A scalar gives itself for every index, as a splat would.
  Scalar lane(uint32_t index) const {
    return type_->is_scalar() ? data_.scalar : data_.lanes[index];
  }
  // The component, column, element or member at `index`, which is less than `type()->count`.
  Constant element(uint32_t index) const;
  // Whether this is an array or a structure that Zero made, and so has no stored elements.
  bool is_unexpanded_zero() const { return !type_->has_lanes() && data_.elements == nullptr; }

 private:
  static constexpr Scalar kZeroLanes[16] = {};

  const Type* type_ = nullptr;
  Data data_{};
};

inline Constant Constant::element(uint32_t index) const {
  if (type_->is_vector()) return FromScalar(type_->element, data_.lanes[index]);
  if (type_->is_matrix()) {
    return {type_->element, {.lanes = data_.lanes + size_t{index} * type_->rows}};
  }
  if (data_.elements != nullptr) return data_.elements[index];
  return Zero(PartType(type_, index));
}

// The components that a swizzle selects.
struct Swizzle {
  uint8_t count;
  uint8_t components[4];
};

}  // namespace sheen::sem
