#include "src/simplify/prover/translator.h"

#include <algorithm>
#include <array>

#include "src/ast/walk.h"
#include "src/base/format.h"
#include "src/intrinsics/overload.h"
#include "src/simplify/operations.h"

namespace sheen::simplify {
namespace {

constexpr size_t kMostTranslationSteps = 200'000;
constexpr std::string_view kTooMuchWork = "the functions that it calls do too much work to follow";

}  // namespace

ValueId Translator::Translate(const sem::Program& query, ast::ExprId root) {
  module_ = query.module;
  steps_ = 0;
  call_condition_ = problem_.Truth(true);
  now_ = {call_condition_, problem_.declared_variables()};
  ValueId result = Evaluate(query, root).value;
  for (auto& [condition, reason] : std::exchange(given_up_, {})) {
    result = Choose(condition, problem_.AddUnknown(query[root].type, std::move(reason)), result);
  }
  return result;
}

bool Translator::Spend(size_t steps) {
  steps_ += steps;
  return steps_ <= kMostTranslationSteps;
}

Translator::Meaning Translator::Evaluate(const sem::Program& program, ast::ExprId root) {
  const ast::Expressions& syntax = program.tree.expressions;
  const ast::ExprRange tree = syntax.Subtree(root);
  std::vector<Meaning> meanings;
  std::vector<Meaning> operands;
  // Memory as it was before each `&&` or `||` in hand began its right operand.
  std::vector<Memory> before_right;
  for (const ast::ExprId id : tree) {
    operands.clear();
    const ast::Operands list(syntax, id);
    for (const ast::ExprId operand : list.ids()) {
      operands.push_back(meanings[operand.index() - tree.first.index()]);
    }
    if (syntax[id].kind == ast::ExprKind::kBinary && ast::IsShortCircuit(syntax[id].op())) {
      const bool is_or = syntax[id].op() == ast::Operator::kLogicalOr;
      const ValueId skips = is_or ? operands[0].value : problem_.Not(operands[0].value);
      for (const auto& [variable, value] : before_right.back()) {
        now_.memory[variable] = Choose(skips, value, now_.memory[variable]);
      }
      before_right.pop_back();
    }
    meanings.push_back(Visit(program, id, operands));
    if (id != root && syntax[id].guard != ast::Guard::kNone) before_right.push_back(now_.memory);
  }
  // The claim itself may be of any length.
  if (function_ != nullptr) Spend(tree.size());
  return std::move(meanings.back());
}

Translator::Meaning Translator::Visit(const sem::Program& program, ast::ExprId id,
                                      std::span<const Meaning> operands) {
  const sem::Expr& expr = program[id];
  const ast::Expr& node = program.tree.expressions[id];
  if (expr.category == sem::Category::kNothing) return VisitCall(program, id, operands);
  if (!expr.is_value() && !expr.is_reference()) return {};
  if (expr.has_value()) return {problem_.AddConstant(expr.value())};
  // A constant without a value is in an operand that `&&` or `||` skips.
  if (expr.stage == sem::Stage::kConst) {
    return {problem_.AddConstant(sem::Constant::Zero(expr.type))};
  }

  Meaning meaning;
  if (node.kind == ast::ExprKind::kName) {
    meaning = VisitName(program, expr);
  } else if (node.kind == ast::ExprKind::kCall) {
    meaning = VisitCall(program, id, operands);
  } else if (node.kind == ast::ExprKind::kIndex || node.kind == ast::ExprKind::kMember) {
    meaning = VisitSelection(program, id, operands);
  } else if (node.kind == ast::ExprKind::kParenthesized || ast::IsPointerOperator(node.op())) {
    meaning = operands[0];
  } else {
    const std::array values = {operands.front().value, operands.back().value};
    meaning.value = problem_.Add(
        {ToOp(node.op()), expr.overload(), 0, expr.type, {values.data(), operands.size()}});
  }
  if (meaning.value || !expr.is_value() || expr.type->is_pointer()) return meaning;
  return {Load(meaning.place, expr.type)};
}

Translator::Meaning Translator::VisitName(const sem::Program& program, const sem::Expr& name) {
  const auto& variable = *program.DeclOf(name)->TryAs<sem::Variable>();
  if (variable.Is(ast::VariableKind::kVar)) return {.place = {&variable}};
  Meaning& meaning = names_[variable.id()];
  if (variable.Is(ast::VariableKind::kOverride) && !meaning.value) {
    meaning.value = problem_.AddUnknown(
        variable.type,
        Format("it depends on the override '$0', which has no value", variable.name()));
  }
  return meaning;
}

Translator::Meaning Translator::VisitSelection(const sem::Program& program, ast::ExprId id,
                                               std::span<const Meaning> operands) {
  const sem::Expr& expr = program[id];
  Selection selection = {Op::kIndex, 0, expr.type, operands.back().value};
  if (operands.size() == 1) {
    const bool is_member = WithoutPointer(program[ast::Expressions::operand(id)].type)->is_struct();
    selection = is_member ? Selection{Op::kMember, expr.member(), expr.type, {}}
                          : Selection{Op::kSwizzle, PackSwizzle(expr.swizzle()), expr.type, {}};
  }
  if (operands[0].value) return {Select(operands[0].value, selection)};
  Place place = operands[0].place;
  // A chain of swizzles may be of any length.
  constexpr size_t kLongestPath = 300;
  if (place.path.size() < kLongestPath) {
    place.path.push_back(selection);
  } else {
    GiveUp(std::string(kTooMuchWork));
    place = {};
  }
  return {.place = std::move(place)};
}

Translator::Meaning Translator::VisitCall(const sem::Program& program, ast::ExprId id,
                                          std::span<const Meaning> operands) {
  const sem::Expr& expr = program[id];
  if (const sem::Function* callee = program.CalledFunction(id)) return {Call(*callee, operands)};
  if (expr.type == nullptr || expr.type->is_pointer()) return {};
  std::vector<ValueId> arguments;
  for (const Meaning& operand : operands) arguments.push_back(operand.value);
  if (!expr.has_overload()) {
    return {problem_.Add(ConstructOperation(problem_.graph(), expr.type, arguments))};
  }
  const intrinsics::Overload& overload = intrinsics::GetOverload(expr.overload());
  if (overload.evaluate == nullptr) {
    return {problem_.AddUnknown(
        expr.type,
        Format("it depends on '$0', whose result only a run can tell", overload.builtin))};
  }
  return {problem_.Add(CallOperation(expr.overload(), expr.type, arguments))};
}

ValueId Translator::Select(ValueId whole, const Selection& selection) {
  const std::array operands = {whole, selection.index};
  const size_t count = selection.index ? 2 : 1;
  return problem_.Add(
      {selection.op, {}, selection.detail, selection.type, {operands.data(), count}});
}

ValueId Translator::Load(const Place& place, const sem::Type* type) {
  if (place.root == nullptr) return problem_.AddUnknown(type, "it reads a view of a buffer");
  const auto unknown = [&](const sem::Type* of) {
    return problem_.AddUnknown(
        of, Format("it reads the variable '$0', which may hold anything", place.root->name()));
  };
  ValueId value;
  if (const auto found = now_.memory.find(place.root->id()); found != now_.memory.end()) {
    value = found->second;
  } else if (place.root->access == sem::Access::kRead) {
    ValueId& same_every_time = names_[place.root->id()].value;
    if (!same_every_time) same_every_time = unknown(place.root->type);
    value = same_every_time;
  } else {
    return unknown(type);
  }
  for (const Selection& selection : place.path) value = Select(value, selection);
  return value;
}

// Only the claim's variables and those of functions are followed.
void Translator::Store(const Place& place, ValueId value) {
  const auto found = place.root != nullptr ? now_.memory.find(place.root->id()) : now_.memory.end();
  if (found == now_.memory.end()) return;
  ValueId whole = WithPart(found->second, place.path, value);
  // A store out of bounds may change any part of the variable.
  const sem::Type* type = place.root->type;
  for (const Selection& selection : place.path) {
    if (selection.index) {
      const ValueId position =
          problem_.Add(ConstructOperation(problem_.graph(), sem::kU32, {&selection.index, 1}));
      const ValueId fits =
          problem_.Add(Op::kLess, {position, problem_.Number(sem::kU32, type->count)});
      if (fits != problem_.Truth(true)) {
        whole = Choose(fits, whole,
                       problem_.AddUnknown(place.root->type, "an index may be out of bounds"));
      }
    }
    type = selection.type;
  }
  found->second = whole;
}

ValueId Translator::WithPart(ValueId whole, std::span<const Selection> path, ValueId part) {
  if (path.empty()) return part;
  const Selection& first = path[0];
  const sem::Type* type = problem_.graph()[whole].type;
  if (!Spend(type->count)) return problem_.AddUnknown(type, std::string(kTooMuchWork));
  const ValueId updated = WithPart(Select(whole, first), path.subspan(1), part);
  std::vector<ValueId> parts;
  for (uint32_t i = 0; i < type->count; ++i) parts.push_back(PartOf(whole, i));
  if (first.op == Op::kMember) {
    parts[first.detail] = updated;
  } else if (first.op == Op::kSwizzle) {
    const sem::Swizzle lanes = Operation{first.op, {}, first.detail, first.type}.swizzle();
    for (uint32_t i = 0; i < lanes.count; ++i) {
      // If the swizzle repeats a component, only the lane that changed counts.
      const ValueId lane = lanes.count > 1 ? PartOf(updated, i) : updated;
      if (lane != PartOf(whole, lanes.components[i])) parts[lanes.components[i]] = lane;
    }
  } else {
    const sem::Type* index_type = problem_.graph()[first.index].type;
    for (uint32_t i = 0; i < type->count; ++i) {
      const ValueId is_here =
          problem_.Add(Op::kEqual, {first.index, problem_.Number(index_type, i)});
      parts[i] = Choose(is_here, updated, parts[i]);
    }
  }
  return problem_.Add({.op = Op::kConstruct, .type = type, .operands = parts});
}

ValueId Translator::PartOf(ValueId whole, uint32_t position) {
  const sem::Type* type = problem_.graph()[whole].type;
  const sem::Type* part = PartType(type, position);
  return Select(whole, type->is_struct()
                           ? Selection{Op::kMember, position, part, {}}
                           : Selection{Op::kIndex, 0, part, problem_.Number(sem::kU32, position)});
}

ValueId Translator::Choose(ValueId condition, ValueId if_true, ValueId if_false) {
  if (if_true == if_false || condition == problem_.Truth(true)) return if_true;
  if (condition == problem_.Truth(false)) return if_false;
  const sem::Type* type = problem_.graph()[if_true].type;
  if (type->is_scalar() || type->is_vector()) {
    return problem_.Add(Op::kSelect, {if_false, if_true, condition});
  }
  if (!Spend(type->count)) return problem_.AddUnknown(type, std::string(kTooMuchWork));
  std::vector<ValueId> parts;
  for (uint32_t i = 0; i < type->count; ++i) {
    const ValueId true_part = PartOf(if_true, i);
    parts.push_back(Choose(condition, true_part, PartOf(if_false, i)));
  }
  return problem_.Add({.op = Op::kConstruct, .type = type, .operands = parts});
}

void Translator::GiveUp(std::string reason) {
  if (!now_) return;
  given_up_.emplace_back(problem_.And(call_condition_, now_.condition), std::move(reason));
  now_.condition = {};
}

void Translator::Execute(const ast::Stmt& statement) {
  constexpr uint32_t kDeepest = 256;
  if (depth_ == kDeepest || !Spend(1)) GiveUp(std::string(kTooMuchWork));
  if (!now_) return;
  ++depth_;
  ExecuteKind(statement);
  --depth_;
}

}  // namespace sheen::simplify
