#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sheen/diagnostic.h"
#include "sheen/export.h"

namespace sheen {

enum class TypeKind : uint8_t {
  kBool,
  kAbstractInt,
  kI32,
  kU32,
  kAbstractFloat,
  kF32,
  kF16,
  kVector,
  kMatrix,
  kArray,
  kStruct,
  kAtomic,
  kBuffer,
  kPointer,
  kTexture,
  kSampler,
};

struct Member;

// A WGSL type, with aliases resolved.
class SHEEN_API Type {
 public:
  TypeKind kind() const;
  bool is_scalar() const {
    using enum TypeKind;
    const TypeKind own = kind();
    return own == kBool || own == kAbstractInt || own == kI32 || own == kU32 ||
           own == kAbstractFloat || own == kF32 || own == kF16;
  }
  // Whether it is, or is made of, abstract-int or abstract-float.
  bool is_abstract() const;
  // Spelled in full, as in `vec3<abstract-float>`. A structure gives its name.
  std::string name() const;

  // A vector's components, a matrix's columns, an array's elements, a structure's members or a
  // buffer's bytes. Zero for other types, and for a count that is not known yet.
  uint32_t count() const;
  // A vector's component, a matrix's column, an array's element, an atomic's value, a pointer's
  // store type or a texture's sampled type.
  std::optional<Type> element() const;
  // Of a structure.
  std::optional<Member> member(uint32_t index) const;

  // WGSL's memory layout, in bytes; zero for a type that has none. An abstract type is laid out as
  // i32 or f32 would be, and a runtime-sized array as if it had one element.
  uint32_t size() const;
  uint32_t align() const;
  // From one element of an array, column of a matrix or component of a vector to the next.
  uint32_t stride() const;

 private:
  friend struct api::Bridge;
  Type(std::shared_ptr<const api::Compilation> owner, const void* node)
      : owner_(std::move(owner)), node_(node) {}

  std::shared_ptr<const api::Compilation> owner_;
  const void* node_;
};

struct Member {
  std::string_view name;  // Lasts as long as `type`.
  Type type;
  uint32_t offset;
  uint32_t size;   // With @size applied.
  uint32_t align;  // With @align applied.
};

}  // namespace sheen
