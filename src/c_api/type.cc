#include "src/c_api/handles.h"

namespace sheen::c_api {

static_assert(Mirrors(SHEEN_TYPE_SAMPLER, TypeKind::kSampler));

SHEEN_EXPORT_C sheen_status sheen_type_get_info(const sheen_type* type, sheen_type_info* info) {
  if (IsMisused(info, type)) return SHEEN_NULL_ARGUMENT;
  const Type& held = type->held;
  *info = {static_cast<sheen_type_kind>(held.kind()), held.count(), held.size(), held.align(),
           held.stride()};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_type_name(const sheen_type* type, char** name) {
  if (IsMisused(name, type)) return SHEEN_NULL_ARGUMENT;
  return Give(type->held.name(), name);
}

SHEEN_EXPORT_C sheen_status sheen_type_element(const sheen_type* type, sheen_type** element) {
  if (IsMisused(element, type)) return SHEEN_NULL_ARGUMENT;
  return GiveOr(SHEEN_NOT_FOUND, type->held.element(), element);
}

SHEEN_EXPORT_C sheen_status sheen_type_get_member_info(const sheen_type* type, uint32_t index,
                                                       sheen_member_info* info) {
  if (IsMisused(info, type)) return SHEEN_NULL_ARGUMENT;
  const std::optional<Member> found = type->held.member(index);
  if (!found) return SHEEN_OUT_OF_RANGE;
  *info = {ToC(found->name), found->offset, found->size, found->align};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_type_member(const sheen_type* type, uint32_t index,
                                              sheen_type** member) {
  if (IsMisused(member, type)) return SHEEN_NULL_ARGUMENT;
  const std::optional<Member> found = type->held.member(index);
  return found ? Give(found->type, member) : SHEEN_OUT_OF_RANGE;
}

}  // namespace sheen::c_api
