#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "src/sem/expression.h"
#include "src/sem/type.h"

namespace sheen::resolver {

// What a name means where no declaration hides it.
struct Predeclared {
  enum class Kind : uint8_t {
    kNone,
    kLaneType,       // `f32`, `vec3f`
    kLaneGenerator,  // `vec3`, `mat2x2`
    kArray,
    kAtomic,
    kBuffer,
    kPointer,
    kSampler,
    kTexture,
    kAccess,
    kAddressSpace,
    kTexelFormat,
    kBuiltin,
  };

  static Predeclared Of(const sem::Expr& name) {
    return std::bit_cast<Predeclared>(name.predeclared());
  }
  void StoreIn(sem::Expr& name) const { name.set_predeclared(std::bit_cast<uint32_t>(*this)); }

  template <typename Enum>
  Enum as() const {
    return static_cast<Enum>(value);
  }
  // Of a kLaneType, or the shape of a kLaneGenerator.
  const sem::Type* lane_type() const {
    return sem::MatrixType(as<sem::ScalarKind>(), columns, rows);
  }

  Kind kind = Kind::kNone;
  uint8_t value = 0;  // An enumerator of the kind's own enumeration.
  uint8_t columns = 1;
  uint8_t rows = 1;
};

Predeclared FindPredeclared(std::string_view name);

std::vector<std::string_view> AllPredeclaredNames();

}  // namespace sheen::resolver
