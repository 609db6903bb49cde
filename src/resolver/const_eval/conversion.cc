// Conversions between types of the same shape.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "src/base/format.h"
#include "src/resolver/const_eval/batch.h"
#include "src/resolver/const_eval/evaluation.h"
#include "src/resolver/const_eval/integers.h"
#include "src/sem/constant_text.h"
#include "src/sem/rounding.h"
#include "src/sem/scalar_bits.h"

namespace sheen::resolver {
namespace {

double IntToFloat(ScalarKind to, int64_t value) {
  // Going by way of a double would round a large integer twice.
  if (to == ScalarKind::kF32) return static_cast<float>(value);
  return static_cast<double>(value);
}

// Clamps to the integers that both types can hold.
int64_t FloatToInt(ScalarKind from, ScalarKind to, double value) {
  if (std::isnan(value)) return 0;
  const int64_t dropped_bits = from == ScalarKind::kF32 ? MaxInt(to) >> 24 : 0;
  const int64_t highest = MaxInt(to) - dropped_bits;
  if (value >= static_cast<double>(highest)) return highest;
  return static_cast<int64_t>(std::max(value, static_cast<double>(MinInt(to))));
}

Scalar ConvertScalar(ScalarKind from, ScalarKind to, Scalar value) {
  if (sem::IsFloat(from)) {
    if (to == ScalarKind::kBool) return Scalar::Bool(value.as_float() != 0);
    if (sem::IsInteger(to)) return Scalar::Int(FloatToInt(from, to, value.as_float()));
    return Scalar::Float(sem::RoundTo(to, value.as_float()));
  }
  if (to == ScalarKind::kBool) return Scalar::Bool(value.as_int() != 0);
  if (sem::IsFloat(to)) return Scalar::Float(sem::RoundTo(to, IntToFloat(to, value.as_int())));
  return Scalar::Int(WrapTo(to, value.as_int()));
}

bool FitsIn(ScalarKind from, ScalarKind to, Scalar value) {
  if (sem::IsFloat(to)) {
    const double number = sem::IsFloat(from) ? value.as_float() : IntToFloat(to, value.as_int());
    return std::abs(number) <= sem::MaxFloat(to);
  }
  return from != ScalarKind::kAbstractInt || WrapTo(to, value.as_int()) == value.as_int();
}

template <ScalarKind kFrom, ScalarKind kTo>
[[gnu::flatten]] void ConvertWords(Word* result, const Word* a, const Word* /*b*/,
                                   const Word* /*c*/, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    result[i] = sem::BitsOf(kTo, ConvertScalar(kFrom, kTo, sem::ScalarOf(kFrom, a[i])));
  }
}

template <ScalarKind kFrom>
BatchLoop ConversionFrom(ScalarKind to) {
  using enum ScalarKind;
  if (to == kF32) return ConvertWords<kFrom, kF32>;
  if (to == kF16) return ConvertWords<kFrom, kF16>;
  if (to == kI32) return ConvertWords<kFrom, kI32>;
  return to == kU32 ? ConvertWords<kFrom, kU32> : ConvertWords<kFrom, kBool>;
}

}  // namespace

BatchLoop FindConversionLoop(ScalarKind from, ScalarKind to) {
  using enum ScalarKind;
  if (from == kF32) return ConversionFrom<kF32>(to);
  if (from == kF16) return ConversionFrom<kF16>(to);
  return from == kI32 ? ConversionFrom<kI32>(to) : ConversionFrom<kU32>(to);
}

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
    if (!FitsIn(from, type->scalar, value.lane(i)) && semantics_ != Semantics::kExecution) {
      const Constant culprit = Constant::FromScalar(sem::ScalarType(from), value.lane(i));
      return FailToFit(sem::ToText(culprit), type->scalar);
    }
    lanes[i] = ConvertScalar(from, type->scalar, value.lane(i));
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
