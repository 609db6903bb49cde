#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "src/intrinsics/signature.h"
#include "src/sem/type.h"

namespace sheen::intrinsics {

// Fits the types of one call to the patterns of one signature, and works out its variables.
class Unifier {
 public:
  Unifier(const Signature& signature, bool all_const)
      : allowed_(all_const ? kAllScalars : kConcreteScalars), s_(signature.s & allowed_) {}

  bool Fits(const Pattern& pattern, const sem::Type* type) {
    if (pattern.form != Pattern::Form::kLanes) return FitsOther(pattern, type);
    return type->has_lanes() && Bind(pattern.columns, type->columns) &&
           Bind(pattern.rows, type->rows) &&
           Narrow(pattern, sem::AutomaticConversions(type->scalar));
  }

  // What an argument that fits is converted to, once all the others have been fitted too.
  const sem::Type* Parameter(const Pattern& pattern, const sem::Type* argument) const {
    if (!argument->is_abstract()) return argument;
    return sem::WithScalar(
        argument, LeastRank(Scalars(pattern) & sem::AutomaticConversions(argument->scalar)));
  }
  // The scalar, vector or matrix of a result.
  const sem::Type* Lanes(const Pattern& pattern) const {
    return sem::MatrixType(LeastRank(Scalars(pattern)), Size(pattern.columns), Size(pattern.rows));
  }

  // Those that `pattern` still allows.
  sem::ScalarSet Scalars(const Pattern& pattern) const {
    return pattern.uses_s ? s_ : pattern.scalars & allowed_;
  }
  // Zero for a variable that has no value yet.
  uint8_t Size(Extent extent) const { return sizes_[static_cast<size_t>(extent)]; }

 private:
  using enum sem::ScalarKind;
  static constexpr sem::ScalarSet kConcreteScalars = {kBool, kI32, kU32, kF32, kF16};
  static constexpr sem::ScalarSet kAllScalars =
      kConcreteScalars | sem::ScalarSet{kAbstractInt, kAbstractFloat};

  bool Bind(Extent extent, uint8_t size) {
    uint8_t& bound = sizes_[static_cast<size_t>(extent)];
    if (bound != 0) return bound == size;
    bound = size;
    return size > 1 || extent == Extent::kT;
  }

  bool Narrow(const Pattern& pattern, sem::ScalarSet offered) {
    const sem::ScalarSet common = Scalars(pattern) & offered;
    if (pattern.uses_s) s_ = common;
    return !common.empty();
  }

  bool FitsOther(const Pattern& pattern, const sem::Type* type) {
    switch (pattern.form) {
      case Pattern::Form::kTexture:
        return type->Is(sem::TypeKind::kTexture) && pattern.textures.Has(type->texture) &&
               pattern.accesses.Has(type->access) &&
               (pattern.scalars.empty() || Narrow(pattern, {type->element->scalar}));
      case Pattern::Form::kSampler:
        return type->Is(sem::TypeKind::kSampler);
      case Pattern::Form::kComparisonSampler:
        return type->Is(sem::TypeKind::kComparisonSampler);
      case Pattern::Form::kAnyType:
        return true;
      default:
        return type->is_pointer() && pattern.spaces.Has(type->space) &&
               pattern.accesses.Has(type->access) && FitsPointee(pattern, type->element);
    }
  }

  bool FitsPointee(const Pattern& pattern, const sem::Type* pointee) {
    switch (pattern.form) {
      case Pattern::Form::kToRuntimeArray:
        return pointee->is_array() && pointee->is_runtime_sized();
      case Pattern::Form::kToAtomic:
        return pointee->Is(sem::TypeKind::kAtomic) && Bind(pattern.rows, pointee->element->rows) &&
               Narrow(pattern, {pointee->scalar});
      case Pattern::Form::kToBuffer:
        return pointee->Is(sem::TypeKind::kBuffer);
      default:
        return pointee->is_constructible();
    }
  }

  sem::ScalarSet allowed_;
  sem::ScalarSet s_;
  std::array<uint8_t, static_cast<size_t>(Extent::kCount)> sizes_ = {0, 1, 2, 3, 4};
};

}  // namespace sheen::intrinsics
