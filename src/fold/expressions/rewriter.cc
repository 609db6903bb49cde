#include "src/fold/expressions/rewriter.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "src/analysis/state/syntax.h"
#include "src/intrinsics/overload.h"

namespace sheen::fold {

ExprInfo& Rewriter::Combine(ast::ExprId id, std::span<const ast::ExprId> operands) {
  ExprInfo& info = context_[id];
  info.cost = 1;
  for (const ast::ExprId operand : operands) {
    const ExprInfo& part = context_[operand];
    info.cost += part.cost;
    info.effects += part.effects;
    info.mentions_override |= part.mentions_override;
    info.hides_errors |= part.hides_errors;
    info.is_path_dependent |= part.is_path_dependent;
  }
  return info;
}

bool Rewriter::WriteAsConstant(ast::ExprId id) {
  ExprInfo& info = context_[id];
  const sem::Constant value = context_.ConstantOf(info.value);
  if (!value || info.effects > 0) return false;
  // A matrix, an array or a structure is better named than repeated.
  const bool is_small = value.type()->is_scalar() || value.type()->is_vector();
  const ast::ExprKind kind = context_.syntax[id].kind;
  if (!is_small && (ast::IsName(kind) || kind == ast::ExprKind::kParenthesized)) return false;
  if (!context_.literals.Replace(id, value)) return false;
  info = {.value = info.value, .guards = info.guards, .stage = sem::Stage::kConst};
  NoteRewritten(id);
  return true;
}

bool Rewriter::WriteAsCopy(ast::ExprId id, const sem::Variable& named) {
  const ValueId value = context_[id].value;
  const sem::Variable* holder = builder_.HolderOf(value);
  if (holder == nullptr || holder == &named || holder->Is(ast::VariableKind::kVar)) return false;
  if (context_.ConstantOf(value)) return false;
  context_.draft.patch.Replace(id, context_.draft.Name(*holder));
  return true;
}

bool Rewriter::WriteSimplified(ast::ExprId id) {
  ExprInfo& info = context_[id];
  if (info.hides_errors) return false;
  const std::optional<TermBuilder::Built> built = builder_.Rebuild(id);
  if (!built) return false;
  context_.draft.patch.Replace(id, built->id);
  info.stage = built->stage;
  info.cost = built->cost;
  NoteRewritten(id);
  return true;
}

void Rewriter::WriteAsOperand(ast::ExprId id, ast::ExprId operand) {
  KeepAsWritten(operand);
  context_.ValueOf(operand);
  const uint16_t guards = context_[id].guards;
  context_[id] = context_[operand];
  context_[id].guards = guards;
  context_.draft.patch.Replace(id, operand);
  NoteRewritten(id);
}

void Rewriter::NoteRewritten(ast::ExprId id) {
  context_[id].is_path_dependent |=
      context_.program[id].stage == sem::Stage::kOverride && context_.simplifier.has_assumptions();
}

bool Rewriter::MayRaiseError(ast::ExprId operand) {
  const ExprInfo& info = context_[operand];
  return info.stage < context_.program[operand].stage ||
         (info.stage == sem::Stage::kOverride && info.is_path_dependent);
}

void Rewriter::KeepOperation(simplify::Op op, sem::OverloadId overload, const sem::Type* result,
                             std::span<const ast::ExprId> operands) {
  for (const ast::ExprId operand : std::views::reverse(operands)) {
    if (!operand) continue;
    KeepAsWritten(operand);
    if (op == simplify::Op::kConstruct || !MayRaiseError(operand)) continue;
    if (!AreValid(op, overload, result, operands)) Revert(operand);
  }
}

void Rewriter::KeepUpdate(sem::OverloadId overload, const sem::Type* target, ast::ExprId operand) {
  if (!MayRaiseError(operand)) return;
  KeepOperation(simplify::ToOp(intrinsics::GetOverload(overload).op), overload, target,
                std::array{ast::ExprId(), operand});
}

void Rewriter::KeepLoadBefore(ast::ExprId base, ast::ExprId index) {
  if (context_[index].effects > 0 && HasBecomeReference(base)) Revert(base);
}

// Follows members and indices down to what they are parts of, as it is now written.
bool Rewriter::HasBecomeReference(ast::ExprId id) const {
  const writer::Patch& patch = context_.draft.patch;
  bool was_replaced = false;
  for (;;) {
    was_replaced |= patch.IsReplaced(id);
    id = patch.Resolve(id);
    if (const writer::Term* term = patch.term(id)) {
      using enum writer::Term::Kind;
      if (term->kind != kMember && term->kind != kIndex) {
        return term->variable != nullptr && term->variable->Is(ast::VariableKind::kVar);
      }
      id = term->operands[0];
      continue;
    }
    const sem::Expr& expr = context_.program[id];
    if (expr.is_reference() || expr.type->is_pointer()) return was_replaced;
    using enum ast::ExprKind;
    const ast::ExprKind kind = context_.syntax[id].kind;
    if (kind != kMember && kind != kIndex && kind != kParenthesized) return false;
    id = ast::Operands(context_.syntax, id).ids()[0];
  }
}

void Rewriter::Revert(ast::ExprId id) {
  context_.draft.patch.Restore(context_.syntax.Subtree(id));
  context_[id].stage = context_.program[id].stage;
  context_[id].mentions_override = true;
  context_[id].is_path_dependent = false;
}

bool Rewriter::AreValid(simplify::Op op, sem::OverloadId overload, const sem::Type* result,
                        std::span<const ast::ExprId> operands) {
  std::array<WrittenOperand, intrinsics::kMaxParameters> written;
  for (size_t i = 0; i < operands.size(); ++i) {
    const ast::ExprId id = operands[i];
    written[i].type = id ? WithoutPointer(context_.program[id].type) : result;
    if (!id) continue;
    written[i].stage = context_[id].stage;
    if (written[i].stage != sem::Stage::kConst) continue;
    written[i].value = context_.ConstantOf(context_.ValueOf(id));
    if (!written[i].value) return false;
  }
  return context_.early_errors.IsAlwaysValid(op, overload, result,
                                             {written.data(), operands.size()});
}

}  // namespace sheen::fold
