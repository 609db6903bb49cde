#include "src/fold/state/early_errors.h"

#include <algorithm>
#include <array>

#include "src/intrinsics/overload.h"

namespace sheen::fold {
namespace {

bool HasStage(std::span<const WrittenOperand> operands, sem::Stage stage) {
  return std::ranges::find(operands, stage, &WrittenOperand::stage) != operands.end();
}

bool IsScalarWithin(const WrittenOperand& operand, int64_t least, int64_t most) {
  if (!operand.value || !operand.type->is_integer_scalar()) return false;
  return operand.value.scalar().as_int() >= least && operand.value.scalar().as_int() <= most;
}

// Whether evaluation succeeds for all values of the operands that are not known yet.
bool AlwaysEvaluates(simplify::Op op, sem::OverloadId overload, const sem::Type* result,
                     std::span<const WrittenOperand> operands) {
  using enum simplify::Op;
  if (op == kConvert) return result->scalar != sem::ScalarKind::kF16;
  if (op == kAdd || op == kSubtract || op == kMultiply) return sem::IsInteger(result->scalar);
  if (op == kDivide || op == kRemainder) return IsScalarWithin(operands[1], 1, UINT32_MAX);
  if (op == kShiftRight) return IsScalarWithin(operands[1], 0, 31);
  if (simplify::IsOperator(op)) return op != kShiftLeft;
  using intrinsics::Builtin;
  const Builtin builtin = intrinsics::GetOverload(overload).builtin;
  return builtin == Builtin::kMin || builtin == Builtin::kMax || builtin == Builtin::kSelect;
}

}  // namespace

bool EarlyErrors::IsAlwaysValid(simplify::Op op, sem::OverloadId overload, const sem::Type* result,
                                std::span<const WrittenOperand> operands) {
  using enum simplify::Op;
  using enum sem::Stage;
  if (op == kConstruct || op == kSwizzle || op == kMember) return true;
  if (op == kIndex) {
    if (operands[1].stage == kRuntime) return true;
    // A constant index into a constant would also leave an abstract array abstract.
    if (operands[0].stage != kRuntime || !operands[1].value) return false;
    // An override may leave its array just one element.
    if (operands[0].type->override_count != nullptr) return IsScalarWithin(operands[1], 0, 0);
    return eval_.CheckIndex(operands[0].type, operands[1].value);
  }

  const bool is_evaluated =
      !HasStage(operands, kRuntime) &&
      (op == kConvert || intrinsics::GetOverload(overload).evaluate != nullptr);
  if (is_evaluated) {
    // Whatever a const-expression can compute has been replaced by its value before this is asked.
    return HasStage(operands, kOverride) && AlwaysEvaluates(op, overload, result, operands);
  }
  if (op == kConvert) return true;
  // The validator checks the offset and the size of a buffer view.
  if (result != nullptr && result->is_pointer()) return false;
  return PassesPartialCheck(overload, operands);
}

bool EarlyErrors::PassesPartialCheck(sem::OverloadId overload,
                                     std::span<const WrittenOperand> operands) {
  const intrinsics::Overload& row = intrinsics::GetOverload(overload);
  if (row.check == nullptr) return true;
  if (HasStage(operands, sem::Stage::kOverride)) return false;
  std::array<const sem::Type*, intrinsics::kMaxParameters> types{};
  std::array<sem::Constant, intrinsics::kMaxParameters> values;
  for (size_t i = 0; i < operands.size(); ++i) {
    types[i] = operands[i].type;
    values[i] = operands[i].value;
  }
  return row.Check(eval_, {types.data(), operands.size()}, {values.data(), operands.size()});
}

}  // namespace sheen::fold
