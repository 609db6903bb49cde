#include "src/sem/type_table.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_set>

#include "src/base/format.h"
#include "src/base/limits.h"

namespace sheen::sem {
namespace {

using enum TypeProperty;

// What tells one interned type from another; the other fields follow from these.
auto Identity(const Type* type) {
  const std::optional<BuiltinStruct> builtin =
      type->is_struct() ? type->structure->builtin : std::nullopt;
  const auto byte = [](auto field, int at) { return static_cast<uint64_t>(field) << (8 * at); };
  const uint64_t details = byte(type->kind, 0) | byte(type->space, 1) | byte(type->access, 2) |
                           byte(type->texture, 3) | byte(type->format, 4) |
                           byte(builtin.value_or(BuiltinStruct{}), 5);
  const Type* element = builtin ? type->structure->members[0].type : type->element;
  return std::tuple(details, type->count, element, type->override_count);
}

struct IdentityHash {
  size_t operator()(const Type* type) const {
    const auto [details, count, element, override_count] = Identity(type);
    const auto mix = [](uint64_t hash, uint64_t part) {
      return std::rotl((hash ^ part) * 0x9e3779b97f4a7c15, 32);
    };
    return mix(mix(mix(mix(0, details), count), std::bit_cast<uintptr_t>(element)),
               std::bit_cast<uintptr_t>(override_count));
  }
};
struct IdentityEqual {
  bool operator()(const Type* a, const Type* b) const { return Identity(a) == Identity(b); }
};

TypeProperties FootprintOf(uint32_t count, const OverrideCount* override_count) {
  if (override_count != nullptr) return {kFixedFootprint};
  return count == 0 ? TypeProperties() : TypeProperties{kFixedFootprint, kCreationFixedFootprint};
}

ScalarKind ChannelType(TexelFormat format) {
  const std::string_view name = ToText(format);
  if (name.ends_with("uint")) return ScalarKind::kU32;
  return name.ends_with("sint") ? ScalarKind::kI32 : ScalarKind::kF32;
}

// Sets each member's offset. The result lacks its `structure`.
std::optional<Type> LayOut(std::span<Member> members) {
  TypeProperties of_all = {kConstructible, kHostShareable, kCreationFixedFootprint,
                           kFixedFootprint};
  TypeProperties of_any;
  Type type{.kind = TypeKind::kStruct, .count = static_cast<uint32_t>(members.size()), .align = 1};
  uint64_t end = 0;
  for (Member& member : members) {
    const uint64_t offset = RoundUp(member.align, end);
    end = offset + member.size;
    member.offset = static_cast<uint32_t>(offset);
    type.align = std::max(type.align, member.align);
    type.depth = std::max<uint16_t>(type.depth, member.type->depth + 1);
    of_all = of_all & member.type->properties;
    of_any |= member.type->properties & TypeProperties{kHoldsAtomic, kHoldsWideAtomic, kHoldsArray};
  }
  const uint64_t size = RoundUp(type.align, end);
  if (size > limits::kTypeBytes) return std::nullopt;
  type.size = static_cast<uint32_t>(size);
  type.properties = of_all | of_any;
  return type;
}

std::array<Member, 2> BuiltinResultMembers(BuiltinStruct builtin, const Type* operand) {
  const auto member = [](std::string_view name, const Type* type) {
    return Member{.name = name, .type = type, .size = type->size, .align = type->align};
  };
  if (builtin == BuiltinStruct::kAtomicCompareExchange) {
    return {member("old_value", operand), member("exchanged", kBool)};
  }
  if (builtin == BuiltinStruct::kModf) return {member("fract", operand), member("whole", operand)};
  const ScalarKind exponent = operand->is_abstract() ? ScalarKind::kAbstractInt : ScalarKind::kI32;
  return {member("fract", operand), member("exp", WithScalar(operand, exponent))};
}

std::string BuiltinResultName(BuiltinStruct builtin, const Type* operand) {
  if (builtin == BuiltinStruct::kAtomicCompareExchange) {
    return Format("__atomic_compare_exchange_result<$0>", operand);
  }
  return Format("__$0_result_$1$2", builtin == BuiltinStruct::kFrexp ? "frexp" : "modf",
                operand->is_vector() ? Format("vec$0_", operand->rows) : "",
                operand->is_abstract() ? "abstract" : ToText(operand->scalar));
}

}  // namespace

struct TypeTable::Interned {
  std::unordered_set<const Type*, IdentityHash, IdentityEqual> types;
};

TypeTable::TypeTable(Arena& arena, const TypeTable* parent) : arena_(arena), parent_(parent) {}
TypeTable::~TypeTable() = default;

const Type* TypeTable::Array(const Type* element, uint32_t count,
                             const OverrideCount* override_count) {
  const uint64_t size = RoundUp(element->align, element->size) * std::max(count, 1U);
  if (size > limits::kTypeBytes) return nullptr;
  largest_size_ = std::max(largest_size_, static_cast<uint32_t>(size));

  TypeProperties inherited = {kHoldsAtomic, kHoldsWideAtomic};
  if (override_count == nullptr) inherited.Add(kHostShareable);
  if (override_count == nullptr && count != 0) inherited.Add(kConstructible);
  return Intern({.kind = TypeKind::kArray,
                 .scalar = element->scalar,
                 .properties = (element->properties & inherited) | TypeProperties{kHoldsArray} |
                               FootprintOf(count, override_count),
                 .depth = static_cast<uint16_t>(element->depth + 1),
                 .count = count,
                 .size = static_cast<uint32_t>(size),
                 .align = element->align,
                 .element = element,
                 .override_count = override_count});
}

const Type* TypeTable::Buffer(uint32_t size, const OverrideCount* override_count) {
  return Intern({.kind = TypeKind::kBuffer,
                 .properties = TypeProperties{kHostShareable} | FootprintOf(size, override_count),
                 .count = size,
                 .size = size,
                 .align = 1,
                 .override_count = override_count});
}

const Type* TypeTable::Atomic(const Type* value) {
  TypeProperties properties = {kHostShareable, kCreationFixedFootprint, kFixedFootprint,
                               kHoldsAtomic};
  if (value->is_vector()) properties.Add(kHoldsWideAtomic);
  return Intern({.kind = TypeKind::kAtomic,
                 .scalar = value->scalar,
                 .properties = properties,
                 .size = value->size,
                 .align = value->align,
                 .element = value});
}

const Type* TypeTable::Pointer(AddressSpace space, const Type* store_type, Access access) {
  return Intern(
      {.kind = TypeKind::kPointer, .space = space, .access = access, .element = store_type});
}

const Type* TypeTable::Sampler(bool comparison) {
  static constexpr Type kSampler{.kind = TypeKind::kSampler};
  static constexpr Type kComparisonSampler{.kind = TypeKind::kComparisonSampler};
  return comparison ? &kComparisonSampler : &kSampler;
}

const Type* TypeTable::Texture(TextureKind kind, ScalarKind sampled) {
  return Intern({.kind = TypeKind::kTexture, .texture = kind, .element = ScalarType(sampled)});
}

const Type* TypeTable::StorageTexture(TextureKind kind, TexelFormat format, Access access) {
  return Intern({.kind = TypeKind::kTexture,
                 .access = access,
                 .texture = kind,
                 .format = format,
                 .element = ScalarType(ChannelType(format))});
}

const Type* TypeTable::BuiltinResult(BuiltinStruct builtin, const Type* operand) {
  std::array<Member, 2> members = BuiltinResultMembers(builtin, operand);
  Type type = LayOut(members).value_or(Type());
  Struct structure{.members = members, .builtin = builtin};
  type.scalar = operand->scalar;
  type.structure = &structure;
  if (const Type* known = Find(type)) return known;

  structure.name = arena_.CopyText(BuiltinResultName(builtin, operand));
  structure.members = arena_.Copy<Member>(members);
  type.structure = arena_.New<Struct>(structure);
  return Add(type);
}

const Type* TypeTable::NewStruct(std::string_view name, std::span<Member> members,
                                 const ast::Struct* syntax) {
  std::optional<Type> type = LayOut(members);
  if (!type) return nullptr;
  largest_size_ = std::max(largest_size_, type->size);

  constexpr size_t kMostMembersToScan = 24;
  const std::span<uint32_t> by_name =
      arena_.NewArray<uint32_t>(members.size() > kMostMembersToScan ? members.size() : 0);
  std::iota(by_name.begin(), by_name.end(), 0);
  std::ranges::sort(by_name, {}, [&](uint32_t at) { return std::pair(members[at].name, at); });
  type->structure = arena_.New<Struct>(name, members, by_name, syntax, std::nullopt);
  return arena_.New<Type>(*type);
}

const Type* TypeTable::WithScalar(const Type* type, ScalarKind scalar) {
  if (type->has_lanes()) return sem::WithScalar(type, scalar);
  if (type->is_array()) return Array(WithScalar(type->element, scalar), type->count);
  const Struct& result = *type->structure;
  return BuiltinResult(result.builtin.value_or(BuiltinStruct{}),
                       sem::WithScalar(result.members[0].type, scalar));
}

const Type* TypeTable::Find(const Type& key) const {
  for (const TypeTable* table = this; table != nullptr; table = table->parent_) {
    if (table->interned_ == nullptr) continue;
    const auto found = table->interned_->types.find(&key);
    if (found != table->interned_->types.end()) return *found;
  }
  return nullptr;
}

const Type* TypeTable::Add(const Type& type) {
  if (interned_ == nullptr) interned_ = std::make_unique<Interned>();
  return *interned_->types.insert(arena_.New<Type>(type)).first;
}

const Type* TypeTable::Intern(const Type& type) {
  const Type* known = Find(type);
  return known != nullptr ? known : Add(type);
}

}  // namespace sheen::sem
