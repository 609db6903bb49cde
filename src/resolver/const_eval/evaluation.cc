#include "src/resolver/const_eval/evaluation.h"

#include <cmath>
#include <ranges>
#include <string>

#include "absl/strings/ascii.h"
#include "src/base/format.h"
#include "src/resolver/const_eval/integers.h"
#include "src/sem/constant_text.h"
#include "src/sem/rounding.h"

namespace sheen::resolver {
namespace {

std::string OperandText(Constant operand) { return operand ? sem::ToText(operand) : "_"; }

std::string CallText(std::string_view name, ConstEval::Args args) {
  if (!absl::ascii_isalpha(static_cast<unsigned char>(name.front()))) {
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
  if (!std::isfinite(rounded)) Refuse(kOverflow);
  lanes_[index] = Scalar::Float(rounded);
}

void Evaluation::Set(uint32_t index, long double value) {
  Set(index, sem::RoundWideTo(result_->scalar, value));
}

void Evaluation::Set(uint32_t index, Real value) {
  if (value.overflowed()) Refuse("a step of the computation overflows");
  Set(index, value.precise());
}

Constant Evaluation::Finish() {
  if (!refusal_.empty()) return Fail(refusal_);
  return Constant::FromLanes(eval_.arena_, result_, {lanes_.data(), result_->lane_count()});
}

}  // namespace sheen::resolver
