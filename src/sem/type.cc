#include "src/sem/type.h"

#include <algorithm>

#include "src/base/format.h"

namespace sheen::sem {
namespace {

constexpr Type MakeLaneType(ScalarKind scalar, uint8_t columns, uint8_t rows) {
  using enum TypeProperty;
  const uint32_t scalar_size = scalar == ScalarKind::kF16 ? 2 : 4;
  Type type{.scalar = scalar,
            .columns = columns,
            .rows = rows,
            .properties = {kConstructible, kCreationFixedFootprint, kFixedFootprint},
            .size = scalar_size * rows,
            .align = scalar_size * (rows == 3 ? 4 : rows)};
  if (scalar != ScalarKind::kBool && !IsAbstract(scalar)) type.properties.Add(kHostShareable);
  if (columns > 1) {
    type.kind = TypeKind::kMatrix;
    type.depth = 2;
    type.count = columns;
    type.size = type.align * columns;
    type.element = VectorType(scalar, rows);
  } else if (rows > 1) {
    type.kind = TypeKind::kVector;
    type.depth = 1;
    type.count = rows;
    type.element = ScalarType(scalar);
  }
  return type;
}

constexpr LaneTypes MakeLaneTypes() {
  LaneTypes types;
  for (uint8_t scalar = 0; scalar < static_cast<uint8_t>(ScalarKind::kNone); ++scalar) {
    for (uint8_t columns = 1; columns <= 4; ++columns) {
      for (uint8_t rows = 1; rows <= 4; ++rows) {
        types.at[scalar][columns - 1][rows - 1] =
            MakeLaneType(static_cast<ScalarKind>(scalar), columns, rows);
      }
    }
  }
  return types;
}

std::string CountText(const Type* type) {
  return type->override_count != nullptr ? std::string(type->override_count->text)
                                         : sheen::ToText(type->count);
}

std::string TextureText(const Type* type) {
  if (HasSampledType(type->texture)) return Format("$0<$1>", type->texture, type->element);
  if (!IsStorage(type->texture)) return std::string(ToText(type->texture));
  return Format("$0<$1, $2>", type->texture, type->format, type->access);
}

}  // namespace

constinit const LaneTypes kLaneTypes = MakeLaneTypes();

std::string_view ToText(ScalarKind kind) {
  constexpr std::string_view kNames[] = {"bool",           "abstract-int", "i32", "u32",
                                         "abstract-float", "f32",          "f16", "none"};
  return kNames[static_cast<int>(kind)];
}

std::string GeneratorName(const Type* type) {
  if (type->is_vector()) return Format("vec$0", type->rows);
  return type->is_matrix() ? Format("mat$0x$1", type->columns, type->rows) : "array";
}

std::string ToText(const Type* type) {
  switch (type->kind) {
    case TypeKind::kScalar:
      return std::string(ToText(type->scalar));
    case TypeKind::kVector:
    case TypeKind::kMatrix:
      return Format("$0<$1>", GeneratorName(type), type->scalar);
    case TypeKind::kArray:
      if (type->is_runtime_sized()) return "array<" + ToText(type->element) + ">";
      return "array<" + ToText(type->element) + ", " + CountText(type) + ">";
    case TypeKind::kStruct:
      return std::string(type->structure->name);
    case TypeKind::kAtomic:
      return Format("atomic<$0>", type->element);
    case TypeKind::kBuffer:
      return type->is_runtime_sized() ? "buffer" : Format("buffer<$0>", CountText(type));
    case TypeKind::kPointer:
      return Format(type->space == AddressSpace::kStorage ? "ptr<$0, $1, $2>" : "ptr<$0, $1>",
                    type->space, type->element, type->access);
    case TypeKind::kTexture:
      return TextureText(type);
    case TypeKind::kSampler:
      return "sampler";
    case TypeKind::kComparisonSampler:
      return "sampler_comparison";
  }
  return {};
}

const Member* Struct::FindMember(std::string_view member_name) const {
  if (members_by_name.empty()) {
    const auto found = std::ranges::find(members, member_name, &Member::name);
    return found != members.end() ? &*found : nullptr;
  }
  const auto name_at = [&](uint32_t position) { return members[position].name; };
  const auto found = std::ranges::lower_bound(members_by_name, member_name, {}, name_at);
  return found != members_by_name.end() && name_at(*found) == member_name ? &members[*found]
                                                                          : nullptr;
}

bool HaveSameShape(const Type* a, const Type* b) {
  for (; a->is_array() && b->is_array(); a = a->element, b = b->element) {
    if (a->count != b->count || a->override_count != b->override_count) return false;
  }
  if (a->has_lanes() && b->has_lanes()) return a->columns == b->columns && a->rows == b->rows;
  if (a->is_struct() && b->is_struct() && a->structure->builtin) {
    return a->structure->builtin == b->structure->builtin &&
           HaveSameShape(a->structure->members[0].type, b->structure->members[0].type);
  }
  return a == b;
}

}  // namespace sheen::sem
