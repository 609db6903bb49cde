#include "src/fold/expressions/term_builder.h"

#include <algorithm>
#include <array>
#include <string>

#include "src/intrinsics/overload.h"

namespace sheen::fold {
namespace {

// Of one replacement. No rule makes more.
constexpr uint32_t kMostNewOperations = 8;
constexpr size_t kMostOperands = 4;

std::string SwizzleText(sem::Swizzle swizzle) {
  std::string text;
  for (uint32_t i = 0; i < swizzle.count; ++i) text += "xyzw"[swizzle.components[i]];
  return text;
}

}  // namespace

TermBuilder::Source& TermBuilder::SourceOf(ValueId value) {
  if (value.index() >= sources_.size()) sources_.resize(2 * size_t{value.index()} + 16);
  return sources_[value.index()];
}

void TermBuilder::AddSource(ValueId value, const sem::Variable& variable) {
  const sem::Variable* holder = HolderOf(value);
  if (holder == nullptr || holder->Is(ast::VariableKind::kVar))
    SourceOf(value).variable = &variable;
}

void TermBuilder::AddSource(ValueId value, ast::ExprId id) {
  ast::ExprId& known = SourceOf(value).expression;
  if (!IsPartOf(known, id)) known = id;
}

bool TermBuilder::IsPartOf(ast::ExprId part, ast::ExprId whole) const {
  return part >= context_.syntax[whole].first && part < whole &&
         context_[part].guards == context_[whole].guards;
}

const sem::Variable* TermBuilder::HolderOf(ValueId value) const {
  if (value.index() >= sources_.size()) return nullptr;
  const sem::Variable* variable = sources_[value.index()].variable;
  const bool holds = variable != nullptr && context_.memory.Peek(*variable) == value &&
                     context_.scope.Sees(*variable->syntax);
  return holds ? variable : nullptr;
}

std::optional<TermBuilder::Built> TermBuilder::Rebuild(ast::ExprId replaced) {
  const ExprInfo& info = context_[replaced];
  // New operations could reorder or repeat effects.
  operations_left_ = info.effects == 0 ? kMostNewOperations : 0;
  const std::optional<Built> built = Build(info.value, replaced);
  const bool is_better = built && built->effects == info.effects && built->cost <= info.cost;
  return is_better ? built : std::nullopt;
}

std::optional<TermBuilder::Built> TermBuilder::Build(ValueId value, ast::ExprId replaced) {
  if (const sem::Constant constant = context_.ConstantOf(value)) {
    // A large constant is better named than repeated.
    const bool is_small = constant.type()->is_scalar() || constant.type()->is_vector();
    if (const ast::ExprId id = is_small ? context_.literals.Write(constant) : ast::ExprId()) {
      return Built{id, sem::Stage::kConst};
    }
    return std::nullopt;
  }
  const ast::ExprId part = SourceOf(value).expression;
  const bool is_part = IsPartOf(part, replaced) && context_[part].value == value;
  const sem::Variable* holder = HolderOf(value);
  // A `var` may be less uniform than the value that it holds, so it is the last resort.
  const bool has_name = holder != nullptr && !holder->Is(ast::VariableKind::kVar);
  if (is_part && (!has_name || context_[part].cost == 0 || context_[part].effects > 0)) {
    const ExprInfo& info = context_[part];
    return Built{part, info.stage, info.cost, info.effects};
  }
  if (holder != nullptr) return Built{context_.draft.Name(*holder)};
  return BuildOperation(value, replaced);
}

std::optional<TermBuilder::Built> TermBuilder::BuildOperation(ValueId value, ast::ExprId replaced) {
  const simplify::Operation operation = context_.simplifier[value];
  const size_t count = operation.operands.size();
  if (operations_left_ == 0 || count == 0 || count > kMostOperands) return std::nullopt;
  --operations_left_;

  Built built{.id = {}, .stage = sem::Stage::kConst, .cost = 1};
  std::array<ast::ExprId, kMostOperands> ids;
  std::array<WrittenOperand, kMostOperands> written;
  for (size_t i = 0; i < count; ++i) {
    const ValueId operand = operation.operands[i];
    const std::optional<Built> part = Build(operand, replaced);
    if (!part) return std::nullopt;
    ids[i] = part->id;
    written[i] = {context_.simplifier[operand].type, part->stage, context_.ConstantOf(operand)};
    built.stage = std::max(built.stage, part->stage);
    built.cost += part->cost;
  }
  if (built.stage == sem::Stage::kConst ||
      !context_.early_errors.IsAlwaysValid(operation.op, operation.overload, operation.type,
                                           {written.data(), count})) {
    return std::nullopt;
  }
  built.id = Spell(operation, {ids.data(), count});
  return built.id ? std::optional(built) : std::nullopt;
}

ast::ExprId TermBuilder::Spell(const simplify::Operation& operation,
                               std::span<const ast::ExprId> operands) {
  using enum writer::Term::Kind;
  using simplify::Op;
  Draft& draft = context_.draft;
  const auto term = [&](writer::Term::Kind kind, std::string_view text) {
    return draft.Term({.kind = kind, .text = text, .operands = operands});
  };
  if (IsOperator(operation.op)) {
    return draft.Term({.kind = kOperator, .op = ToOperator(operation.op), .operands = operands});
  }
  if (operation.op == Op::kIndex) return term(kIndex, {});
  if (operation.op == Op::kSwizzle) return term(kMember, SwizzleText(operation.swizzle()));
  if (operation.op == Op::kMember) {
    const sem::Type* base = context_.simplifier[operation.operands[0]].type;
    return term(kMember, base->structure->members[operation.member()].name);
  }
  std::string callee;
  if (IsBuiltin(operation.op)) {
    callee = ToText(intrinsics::GetOverload(operation.overload).builtin);
    if (!context_.scope.SeesPredeclared(callee)) return {};
    if (operation.op != Op::kBitcast) return term(kCall, callee);
  }
  const std::optional<std::string> type = context_.literals.TypeName(operation.type);
  if (!type) return {};
  return term(kCall, callee.empty() ? *type : callee + "<" + *type + ">");
}

}  // namespace sheen::fold
