#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "src/base/enum_set.h"
#include "src/sem/enums.h"

namespace sheen::ast {
struct Struct;
struct StructMember;
}  // namespace sheen::ast

namespace sheen::sem {

// Of the kinds that a value converts to automatically, the first is the one of least rank.
enum class ScalarKind : uint8_t {
  kBool,
  kAbstractInt,
  kI32,
  kU32,
  kAbstractFloat,
  kF32,
  kF16,
  kNone,
};
using ScalarSet = EnumSet<ScalarKind, uint8_t>;

std::string_view ToText(ScalarKind kind);

constexpr bool IsInteger(ScalarKind kind) {
  return kind == ScalarKind::kAbstractInt || kind == ScalarKind::kI32 || kind == ScalarKind::kU32;
}
constexpr bool IsFloat(ScalarKind kind) {
  return kind == ScalarKind::kAbstractFloat || kind == ScalarKind::kF32 || kind == ScalarKind::kF16;
}
constexpr bool IsAbstract(ScalarKind kind) {
  return kind == ScalarKind::kAbstractInt || kind == ScalarKind::kAbstractFloat;
}
constexpr ScalarKind Concretized(ScalarKind kind) {
  if (kind == ScalarKind::kAbstractInt) return ScalarKind::kI32;
  return kind == ScalarKind::kAbstractFloat ? ScalarKind::kF32 : kind;
}

// `kind` itself, and whatever it converts to automatically.
constexpr ScalarSet AutomaticConversions(ScalarKind kind) {
  using enum ScalarKind;
  if (kind == kAbstractInt) return {kAbstractInt, kI32, kU32, kAbstractFloat, kF32, kF16};
  return kind == kAbstractFloat ? ScalarSet{kAbstractFloat, kF32, kF16} : ScalarSet{kind};
}

// The member of `scalars` that a value is converted to when any of them would do.
constexpr ScalarKind LeastRank(ScalarSet scalars) {
  return static_cast<ScalarKind>(std::countr_zero(scalars.bits()));
}
static_assert(LeastRank(AutomaticConversions(ScalarKind::kAbstractInt)) ==
                  ScalarKind::kAbstractInt &&
              LeastRank({ScalarKind::kI32, ScalarKind::kU32}) == ScalarKind::kI32 &&
              LeastRank({ScalarKind::kU32, ScalarKind::kAbstractFloat}) == ScalarKind::kU32 &&
              LeastRank(AutomaticConversions(ScalarKind::kAbstractFloat)) ==
                  ScalarKind::kAbstractFloat &&
              LeastRank({ScalarKind::kF32, ScalarKind::kF16}) == ScalarKind::kF32);

enum class TypeKind : uint8_t {
  kScalar,
  kVector,
  kMatrix,
  kArray,
  kStruct,
  kAtomic,
  kBuffer,
  kPointer,
  kTexture,
  kSampler,
  kComparisonSampler,
};

// What the specification asks of types, worked out once for each.
enum class TypeProperty : uint8_t {
  kConstructible,
  kHostShareable,
  kCreationFixedFootprint,
  kFixedFootprint,
  kHoldsAtomic,
  kHoldsWideAtomic,  // `atomic<vec2<u32>>`
  kHoldsArray,
};
using TypeProperties = EnumSet<TypeProperty, uint8_t>;

// The attributes that make a parameter, a result or a member an input or output of a stage.
struct IoAttributes {
  std::optional<uint32_t> location;
  std::optional<uint32_t> blend_src;
  std::optional<BuiltinValue> builtin;
  std::optional<DepthMode> depth_mode;
  std::optional<Interpolation> interpolation;
  std::optional<Sampling> sampling;
  bool invariant = false;
};

struct Type;

struct Member {
  std::string_view name = {};
  const Type* type = nullptr;
  uint32_t offset = 0;
  uint32_t size = 0;   // With @size applied.
  uint32_t align = 0;  // With @align applied.
  IoAttributes io = {};
  const ast::StructMember* syntax = nullptr;  // Null in a builtin's result.
};

// The builtins whose results are structures that source cannot name.
enum class BuiltinStruct : uint8_t { kFrexp, kModf, kAtomicCompareExchange };

struct Struct {
  const Member* FindMember(std::string_view member_name) const;

  std::string_view name = {};
  std::span<const Member> members;
  std::span<const uint32_t> members_by_name = {};  // Sorted positions; empty when there are few.
  const ast::Struct* syntax = nullptr;
  std::optional<BuiltinStruct> builtin;  // Set exactly when `syntax` is null.
};

// An array's count or a buffer's size that is an override-expression. Two types that have one are
// the same only if they point at the same object.
struct OverrideCount {
  std::string_view text;
};

// Types are interned, so pointers to them compare equal exactly when they are the same type.
// A reference has no Type: see Expr::is_reference.
struct Type {
  constexpr bool Is(TypeKind other) const { return kind == other; }
  constexpr bool Has(TypeProperty property) const { return properties.Has(property); }

  constexpr bool is_scalar() const { return kind == TypeKind::kScalar; }
  constexpr bool is_vector() const { return kind == TypeKind::kVector; }
  constexpr bool is_matrix() const { return kind == TypeKind::kMatrix; }
  constexpr bool is_array() const { return kind == TypeKind::kArray; }
  constexpr bool is_struct() const { return kind == TypeKind::kStruct; }
  constexpr bool is_pointer() const { return kind == TypeKind::kPointer; }
  constexpr bool is_handle() const {
    return Is(TypeKind::kTexture) || Is(TypeKind::kSampler) || Is(TypeKind::kComparisonSampler);
  }
  // A scalar, a vector or a matrix.
  constexpr bool has_lanes() const { return is_scalar() || is_vector() || is_matrix(); }
  // Whether an array or a structure can be made of it (#plain-types-section).
  constexpr bool is_plain() const {
    return has_lanes() || is_array() || is_struct() || Is(TypeKind::kAtomic);
  }
  constexpr bool is_integer_scalar() const { return is_scalar() && IsInteger(scalar); }
  constexpr bool is_abstract() const { return IsAbstract(scalar); }
  constexpr bool is_constructible() const { return Has(TypeProperty::kConstructible); }
  constexpr bool is_runtime_sized() const {
    return (is_array() || Is(TypeKind::kBuffer)) && count == 0 && override_count == nullptr;
  }

  constexpr uint32_t lane_count() const { return uint32_t{columns} * rows; }
  // The bytes from one element of an array, or column of a matrix, to the next.
  constexpr uint32_t stride() const {
    return (element->size + element->align - 1) & ~(element->align - 1);
  }

  TypeKind kind = TypeKind::kScalar;
  // The innermost scalar of a scalar, vector, matrix, atomic, array of those, or builtin's result.
  ScalarKind scalar = ScalarKind::kNone;
  uint8_t columns = 1;  // Of a matrix.
  uint8_t rows = 1;     // Of a matrix or a vector.
  TypeProperties properties = {};
  AddressSpace space = AddressSpace::kFunction;  // Of a pointer.
  Access access = Access::kRead;                 // Of a pointer or a storage texture.
  TextureKind texture = TextureKind::k1d;
  TexelFormat format{};  // Of a storage texture.
  uint16_t depth = 0;    // The specification's NestDepth.
  // A vector's components, a matrix's columns, an array's elements, a structure's members or a
  // buffer's bytes. Zero if that is not known yet.
  uint32_t count = 0;
  // An abstract type has the layout of its concretization. A runtime-sized array counts as one
  // element long, which makes `size` the least size of a buffer binding.
  uint32_t size = 0;
  uint32_t align = 0;
  // A vector's component, a matrix's column, an array's element, an atomic's value, a pointer's
  // store type, or the scalar in which a texture's texels are read.
  const Type* element = nullptr;
  const Struct* structure = nullptr;
  const OverrideCount* override_count = nullptr;
};

// Spelled in full, as in `vec3<abstract-float>`.
std::string ToText(const Type* type);

// Of a vector, a matrix or an array: `vec3`, `mat2x2` or `array`.
std::string GeneratorName(const Type* type);

// Scalars, vectors and matrices have fixed places, and need no TypeTable.
struct LaneTypes {
  Type at[7][4][4];  // By scalar, columns and rows.
};
extern const LaneTypes kLaneTypes;

constexpr const Type* MatrixType(ScalarKind scalar, uint32_t columns, uint32_t rows) {
  return &kLaneTypes.at[static_cast<uint32_t>(scalar)][columns - 1][rows - 1];
}
// A width of 1 gives the scalar.
constexpr const Type* VectorType(ScalarKind scalar, uint32_t width) {
  return MatrixType(scalar, 1, width);
}
constexpr const Type* ScalarType(ScalarKind scalar) { return VectorType(scalar, 1); }
// The scalar, vector or matrix of the same shape as `shape`.
constexpr const Type* WithScalar(const Type* shape, ScalarKind scalar) {
  return MatrixType(scalar, shape->columns, shape->rows);
}

inline constexpr const Type* kBool = ScalarType(ScalarKind::kBool);
inline constexpr const Type* kAbstractInt = ScalarType(ScalarKind::kAbstractInt);
inline constexpr const Type* kAbstractFloat = ScalarType(ScalarKind::kAbstractFloat);
inline constexpr const Type* kI32 = ScalarType(ScalarKind::kI32);
inline constexpr const Type* kU32 = ScalarType(ScalarKind::kU32);
inline constexpr const Type* kF32 = ScalarType(ScalarKind::kF32);
inline constexpr const Type* kF16 = ScalarType(ScalarKind::kF16);

// The store type of a pointer. Any other type gives itself.
constexpr const Type* WithoutPointer(const Type* type) {
  return type->is_pointer() ? type->element : type;
}

// Of a component, a column, an element or a member.
constexpr const Type* PartType(const Type* whole, uint32_t position) {
  return whole->is_struct() ? whole->structure->members[position].type : whole->element;
}

// The innermost element of an array. Any other type gives itself.
constexpr const Type* WithoutArrays(const Type* type) {
  while (type->is_array()) type = type->element;
  return type;
}

// Whether the types are the same but for their innermost scalar.
bool HaveSameShape(const Type* a, const Type* b);

// Whether a constructor of `to`, given one `from`, is a conversion such as `f32(i)` or `vec3f(v)`.
inline bool IsConversion(const Type* from, const Type* to) {
  return to->has_lanes() && HaveSameShape(from, to);
}

// Whether a value of type `from` can stand where a `to` is wanted.
inline bool ConvertsAutomatically(const Type* from, const Type* to) {
  return from == to || (AutomaticConversions(from->scalar).Has(to->scalar) && from->is_abstract() &&
                        HaveSameShape(from, to));
}

constexpr uint64_t RoundUp(uint64_t multiple, uint64_t value) {
  return (value + multiple - 1) / multiple * multiple;
}

// The bytes that a workgroup variable counts for in WebGPU's limit.
constexpr uint64_t WorkgroupFootprint(const Type* type) { return RoundUp(16, type->size); }

}  // namespace sheen::sem
