#include "src/resolver/const_eval/evaluation.h"

#include <cmath>
#include <ranges>
#include <string>

#include "src/base/format.h"
#include "src/resolver/const_eval/integers.h"
#include "src/sem/constant_text.h"
#include "src/sem/rounding.h"

namespace sheen::resolver {
namespace {

std::string OperandText(Constant operand) { return operand ? sem::ToText(operand) : "_"; }

std::string CallText(std::string_view name, ConstEval::Args args) {
  const bool is_operator = name.front() < 'a' || name.front() > 'z';
  if (is_operator) {
    return Format("$0 $1 $2", OperandText(args.front()), name, OperandText(args.back()));
  }
  return Format("$0($1)", name, ListOf(args | std::views::transform(OperandText)));
}

}  // namespace

Constant Evaluation::Fail(std::string_view reason) {
  return eval_.Fail(Format("$0 has no value in '$1': $2", CallText(eval_.operation_name_, args_),
                           result_, reason));
}

void Evaluation::Set(uint32_t index, int64_t value) {
  lanes_[index] = Scalar::Int(WrapTo(result_->scalar, value));
}

void Evaluation::Set(uint32_t index, double value) {
  const double rounded = sem::RoundTo(result_->scalar, value);
  if (!std::isfinite(rounded)) {
    Refuse(kOverflow);
  } else if (result_->scalar == ScalarKind::kF16 && std::abs(value) > kMaxF16) {
    eval_.has_exceeded_f16_ = true;
  }
  lanes_[index] = Scalar::Float(rounded);
}

void Evaluation::Set(uint32_t index, const Real& value) {
  if (!CheckSteps(value.steps)) return Set(index, value.steps.value());
  const double rounded = value.exact.RoundTo(result_->scalar);
  Set(index, rounded);
  if (result_->scalar == ScalarKind::kF16 && std::abs(rounded) == kMaxF16) {
    eval_.has_exceeded_f16_ |= std::abs(value.exact.RoundTo(ScalarKind::kF32)) > kMaxF16;
  }
}

void Evaluation::Set(uint32_t index, const RealSurd& value) {
  Set(index, CheckSteps(value.steps) ? value.exact.RoundTo(result_->scalar) : value.steps.value());
}

Constant Evaluation::Finish() {
  if (!refusal_.empty()) return Fail(refusal_);
  return Constant::FromLanes(eval_.arena_, result_, {lanes_.data(), result_->lane_count()});
}

}  // namespace sheen::resolver
