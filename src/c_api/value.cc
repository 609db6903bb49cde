#include <algorithm>
#include <cstddef>

#include "src/c_api/handles.h"

namespace sheen::c_api {
namespace {

template <typename T>
sheen_status ReadScalar(const sheen_value* value, std::optional<T> (Value::*read)() const,
                        T* scalar) {
  if (IsMisused(scalar, value)) return SHEEN_NULL_ARGUMENT;
  const std::optional<T> found = (value->held.*read)();
  if (!found) return SHEEN_NOT_FOUND;
  *scalar = *found;
  return SHEEN_OK;
}

}  // namespace

SHEEN_EXPORT_C sheen_status sheen_value_type(const sheen_value* value, sheen_type** type) {
  if (IsMisused(type, value)) return SHEEN_NULL_ARGUMENT;
  return Give(value->held.type(), type);
}

SHEEN_EXPORT_C sheen_status sheen_value_as_bool(const sheen_value* value, bool* scalar) {
  return ReadScalar(value, &Value::AsBool, scalar);
}

SHEEN_EXPORT_C sheen_status sheen_value_as_int(const sheen_value* value, int64_t* scalar) {
  return ReadScalar(value, &Value::AsInt, scalar);
}

SHEEN_EXPORT_C sheen_status sheen_value_as_float(const sheen_value* value, double* scalar) {
  return ReadScalar(value, &Value::AsFloat, scalar);
}

SHEEN_EXPORT_C sheen_status sheen_value_element(const sheen_value* value, uint32_t index,
                                                sheen_value** element) {
  if (IsMisused(element, value)) return SHEEN_NULL_ARGUMENT;
  return GiveOr(SHEEN_OUT_OF_RANGE, value->held.element(index), element);
}

SHEEN_EXPORT_C sheen_status sheen_value_member(const sheen_value* value, const char* name,
                                               sheen_value** member) {
  if (IsMisused(member, value, name)) return SHEEN_NULL_ARGUMENT;
  return GiveOr(SHEEN_NOT_FOUND, value->held.member(name), member);
}

SHEEN_EXPORT_C sheen_status sheen_value_to_wgsl(const sheen_value* value, char** text,
                                                sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (IsMisused(text, value)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(value->held.ToWgsl(), text, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_value_to_bytes(const sheen_value* value, void* buffer,
                                                 size_t capacity, sheen_diagnostics** diagnostics) {
  Clear(diagnostics);
  if (value == nullptr || buffer == nullptr) return SHEEN_NULL_ARGUMENT;
  if (capacity < value->held.type().size()) return SHEEN_OUT_OF_RANGE;
  Result<std::vector<std::byte>> bytes = value->held.ToBytes();
  if (!GiveDiagnostics(bytes, diagnostics)) return SHEEN_INVALID;
  std::ranges::copy(*bytes, static_cast<std::byte*>(buffer));
  return SHEEN_OK;
}

}  // namespace sheen::c_api
