// Conversions between types of the same shape.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "src/base/format.h"
#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/integers.h"
#include "src/sem/constant_text.h"
#include "src/sem/rounding.h"

namespace sheen::resolver {
namespace {

double IntToFloat(ScalarKind to, int64_t value) {
  // Going by way of a double would round a large integer twice.
  if (to == ScalarKind::kF32) return static_cast<float>(value);
  return static_cast<double>(value);
}

std::optional<Scalar> ToFloat(ScalarKind to, double value) {
  if (std::abs(value) > sem::MaxFloat(to)) return std::nullopt;
  return Scalar::Float(sem::RoundTo(to, value));
}

// Clamps to the integers that both types can hold.
int64_t FloatToInt(ScalarKind from, ScalarKind to, double value) {
  const int64_t dropped_bits = from == ScalarKind::kF32 ? MaxInt(to) >> 24 : 0;
  const int64_t highest = MaxInt(to) - dropped_bits;
  if (value >= static_cast<double>(highest)) return highest;
  return static_cast<int64_t>(std::max(value, static_cast<double>(MinInt(to))));
}

// Empty if the value does not fit.
std::optional<Scalar> ConvertScalar(ScalarKind from, ScalarKind to, Scalar value) {
  if (sem::IsFloat(from)) {
    if (to == ScalarKind::kBool) return Scalar::Bool(value.as_float() != 0);
    if (sem::IsInteger(to)) return Scalar::Int(FloatToInt(from, to, value.as_float()));
    return ToFloat(to, value.as_float());
  }
  if (to == ScalarKind::kBool) return Scalar::Bool(value.as_int() != 0);
  if (sem::IsFloat(to)) return ToFloat(to, IntToFloat(to, value.as_int()));
  const int64_t wrapped = WrapTo(to, value.as_int());
  if (from == ScalarKind::kAbstractInt && wrapped != value.as_int()) return std::nullopt;
  return Scalar::Int(wrapped);
}

}  // namespace

// Constants share their parts, so a small one may stand for a huge tree. Remembering each part
// that was converted keeps the work as small as the constant.
class ConstEval::Conversions : public std::map<std::pair<const Constant*, const Type*>, Constant> {
};

ConstEval::ConstEval(Arena& arena, Semantics semantics) : arena_(arena), semantics_(semantics) {}
ConstEval::~ConstEval() = default;

Constant ConstEval::Convert(const Type* type, Constant value) {
  if (type == value.type()) return value;
  return type->has_lanes() ? ConvertLanes(type, value) : ConvertElements(type, value);
}

Constant ConstEval::ConvertLanes(const Type* type, Constant value) {
  const ScalarKind from = value.type()->scalar;
  std::array<Scalar, 16> lanes;
  for (uint32_t i = 0; i < type->lane_count(); ++i) {
    const std::optional<Scalar> lane = ConvertScalar(from, type->scalar, value.lane(i));
    if (!lane) {
      const Constant culprit = Constant::FromScalar(sem::ScalarType(from), value.lane(i));
      return FailToFit(sem::ToText(culprit), type->scalar);
    }
    lanes[i] = *lane;
  }
  return Constant::FromLanes(arena_, type, {lanes.data(), type->lane_count()});
}

Constant ConstEval::ConvertElements(const Type* type, Constant value) {
  if (value.is_unexpanded_zero()) return Constant::Zero(type);
  if (conversions_ == nullptr) conversions_ = std::make_unique<Conversions>();
  const std::pair key(value.data().elements, type);
  if (const auto known = conversions_->find(key); known != conversions_->end()) {
    return known->second;
  }

  const std::span<Constant> elements = arena_.NewArray<Constant>(type->count);
  for (uint32_t i = 0; i < type->count; ++i) {
    elements[i] = Convert(type->is_array() ? type->element : type->structure->members[i].type,
                          value.element(i));
    if (!elements[i]) return {};
  }
  return (*conversions_)[key] = Constant(type, {.elements = elements.data()});
}

Constant ConstEval::FailToFit(std::string_view number, ScalarKind kind) {
  if (sem::IsFloat(kind)) {
    return Fail(Format("$0 does not fit in '$1', whose largest magnitude is $2", number, kind,
                       sem::FloatText(ScalarKind::kAbstractFloat, sem::MaxFloat(kind))));
  }
  return Fail(Format("$0 does not fit in '$1', which holds $2 to $3", number, kind, MinInt(kind),
                     MaxInt(kind)));
}

}  // namespace sheen::resolver
