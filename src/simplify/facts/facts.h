#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>

#include "src/sem/constant.h"
#include "src/sem/type.h"
#include "src/simplify/facts/int_facts.h"

namespace sheen::simplify {

// What is known of a float: it is within the bounds, which may be infinite, or else it is NaN.
struct FloatFacts {
  static constexpr double kInfinity = std::numeric_limits<double>::infinity();

  static constexpr FloatFacts Impossible() { return {kInfinity, -kInfinity, false}; }

  constexpr bool may_be_infinite() const { return min == -kInfinity || max == kInfinity; }
  constexpr bool is_finite() const { return !may_be_nan && !may_be_infinite(); }
  constexpr bool operator==(const FloatFacts&) const = default;

  double min = -kInfinity;
  double max = kInfinity;
  bool may_be_nan = true;
};

// The few constants that a value can be. Empty if there are more, or they are not known.
class ValueSet {
 public:
  static constexpr uint32_t kCapacity = 8;

  std::span<const sem::Scalar> values() const { return {values_.data(), size_}; }
  bool is_known() const { return size_ > 0; }
  bool Has(sem::Scalar value) const;
  // Returns false if there is no room.
  bool Add(sem::Scalar value);
  bool operator==(const ValueSet&) const = default;

 private:
  std::array<sem::Scalar, kCapacity> values_{};  // In order of their bits.
  uint32_t size_ = 0;
};

// What is known of a concrete scalar, or of every lane of a vector. Nothing is ever known of
// other types, but all of these functions accept them.
struct Facts {
  static Facts Any(const sem::Type* type);
  // Of a value in code that cannot run. Joining it to other facts changes nothing.
  static Facts Impossible(const sem::Type* type);
  static Facts Of(sem::Constant value);
  static Facts Of(sem::ScalarKind kind, sem::Scalar value);
  static Facts Of(const IntFacts& integer);
  static Facts Of(sem::ScalarKind kind, const FloatFacts& real);
  // Of an integer type. Both bounds are inclusive, and are clamped to the type's.
  static Facts Between(const sem::Type* type, int64_t min, int64_t max);
  // Of an integer type: the value is `modulus * k + remainder`, with a positive modulus.
  static Facts Congruent(const sem::Type* type, int64_t modulus, int64_t remainder);

  // A bool counts as an integer that is 0 or 1.
  bool is_integer() const { return kind == sem::ScalarKind::kBool || sem::IsInteger(kind); }
  bool is_float() const { return sem::IsFloat(kind); }
  bool is_impossible() const;
  // Whether this says no more than the type does.
  bool is_any() const;
  // The only value that the scalar, or each lane, can have.
  std::optional<sem::Scalar> constant() const;
  bool Allows(sem::Scalar value) const;
  bool operator==(const Facts&) const = default;

  sem::ScalarKind kind = sem::ScalarKind::kNone;
  IntFacts integer = {};  // If is_integer().
  FloatFacts real = {};   // If is_float().
  ValueSet set = {};
};

// The bool or integer of that kind, as IntFacts sees it.
constexpr IntType ToIntType(sem::ScalarKind kind) {
  return kind == sem::ScalarKind::kBool ? kBoolType : IntType{32, kind == sem::ScalarKind::kI32};
}
// The kind of the facts about a value of this type: kNone if nothing can be known of it.
constexpr sem::ScalarKind FactKind(const sem::Type* type) {
  return (type->is_scalar() || type->is_vector()) && !type->is_abstract() ? type->scalar
                                                                          : sem::ScalarKind::kNone;
}

// What holds when either does, and when both do. The facts are of one type.
Facts Join(const Facts& a, const Facts& b);
Facts Meet(const Facts& a, const Facts& b);

// For people, as in "in [4, 1020], 4 more than a multiple of 8". Empty if nothing is known.
std::string ToText(const Facts& facts);

}  // namespace sheen::simplify
