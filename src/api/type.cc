#include "sheen/type.h"

#include <utility>

#include "src/api/bridge.h"
#include "src/link/origins.h"

namespace sheen {

using api::Bridge;

namespace {

TypeKind KindOfScalar(sem::ScalarKind kind) {
  switch (kind) {
    case sem::ScalarKind::kAbstractInt:
      return TypeKind::kAbstractInt;
    case sem::ScalarKind::kAbstractFloat:
      return TypeKind::kAbstractFloat;
    case sem::ScalarKind::kI32:
      return TypeKind::kI32;
    case sem::ScalarKind::kU32:
      return TypeKind::kU32;
    case sem::ScalarKind::kF32:
      return TypeKind::kF32;
    case sem::ScalarKind::kF16:
      return TypeKind::kF16;
    case sem::ScalarKind::kBool:
    case sem::ScalarKind::kNone:
      break;
  }
  return TypeKind::kBool;
}

}  // namespace

TypeKind Type::kind() const {
  const sem::Type& type = *Bridge::Unwrap(*this);
  switch (type.kind) {
    case sem::TypeKind::kScalar:
      return KindOfScalar(type.scalar);
    case sem::TypeKind::kVector:
      return TypeKind::kVector;
    case sem::TypeKind::kMatrix:
      return TypeKind::kMatrix;
    case sem::TypeKind::kArray:
      return TypeKind::kArray;
    case sem::TypeKind::kStruct:
      return TypeKind::kStruct;
    case sem::TypeKind::kAtomic:
      return TypeKind::kAtomic;
    case sem::TypeKind::kBuffer:
      return TypeKind::kBuffer;
    case sem::TypeKind::kPointer:
      return TypeKind::kPointer;
    case sem::TypeKind::kTexture:
      return TypeKind::kTexture;
    case sem::TypeKind::kSampler:
    case sem::TypeKind::kComparisonSampler:
      break;
  }
  return TypeKind::kSampler;
}

bool Type::is_abstract() const { return Bridge::Unwrap(*this)->is_abstract(); }
std::string Type::name() const {
  std::string name = sem::ToText(Bridge::Unwrap(*this));
  const auto& origins = owner_->syntax->origins;
  return origins != nullptr ? origins->WithWrittenNames(std::move(name)) : name;
}
uint32_t Type::count() const { return is_scalar() ? 0 : Bridge::Unwrap(*this)->count; }

std::optional<Type> Type::element() const {
  return is_scalar() ? std::nullopt : Bridge::Wrap(owner_, Bridge::Unwrap(*this)->element);
}

std::optional<Member> Type::member(uint32_t index) const {
  const sem::Type& type = *Bridge::Unwrap(*this);
  if (!type.is_struct() || index >= type.count) return std::nullopt;
  const sem::Member& member = type.structure->members[index];
  return Member{member.name, Type(owner_, member.type), member.offset, member.size, member.align};
}

uint32_t Type::size() const { return Bridge::Unwrap(*this)->size; }
uint32_t Type::align() const { return Bridge::Unwrap(*this)->align; }

uint32_t Type::stride() const {
  const sem::Type& type = *Bridge::Unwrap(*this);
  return type.is_array() || type.is_matrix() || type.is_vector() ? type.stride() : 0;
}

}  // namespace sheen
