#include "src/analysis/lint/rough_values.h"

#include <algorithm>
#include <utility>

#include "src/analysis/expression_values.h"
#include "src/analysis/state/syntax.h"
#include "src/intrinsics/overload.h"

namespace sheen::analysis {
namespace {

constexpr int kStepsForOneRange = 48;
constexpr uint32_t kDeepestCondition = 8;
constexpr uint32_t kLongestPath = 4;
constexpr size_t kEntriesSearched = 16;

// Whether a store, a call or another invocation can change what the variable's name reads.
bool IsChangeable(const sem::Variable& variable) {
  if (variable.root == nullptr) return false;
  return IsLocalVar(variable) ? variable.may_be_written : variable.access != sem::Access::kRead;
}

}  // namespace

bool NamesDeclaration(const sem::Program& program, ast::ExprId root) {
  for (const ast::ExprId id : program.tree.expressions.Subtree(root)) {
    if (program[id].names_declaration() && program[id].is_value()) return true;
  }
  return false;
}

void RoughValues::StartFunction(const sem::Function& function) {
  function_ = &function;
  RollBack(0);
  if (function.stage != sem::ShaderStage::kCompute) return;
  for (const sem::Variable* parameter : function.parameters) {
    if (parameter->attributes->io.builtin == sem::BuiltinValue::kLocalInvocationIndex ||
        parameter->attributes->io.builtin == sem::BuiltinValue::kLocalInvocationId) {
      Declare(*parameter, InvocationRange(0, 2));
    }
  }
}

// Of an invocation's position along these axes of its workgroup, taken together.
RoughRange RoughValues::InvocationRange(uint32_t first_axis, uint32_t last_axis) const {
  int64_t count = 1;
  for (uint32_t axis = first_axis; axis <= last_axis; ++axis) {
    const std::optional<uint32_t> size = function_->attributes->workgroup_size[axis];
    if (!size || *size > INT32_MAX / count) return RoughRange::Any(sem::ScalarKind::kU32);
    count *= *size;
  }
  const auto names_declaration = [&](ast::ExprId size) { return NamesDeclaration(program_, size); };
  const ast::Attribute* attribute =
      Find(function_->node().attributes, ast::AttributeKind::kWorkgroupSize);
  return {0, count - 1, std::ranges::any_of(attribute->arguments, names_declaration)};
}

void RoughValues::Declare(const sem::Variable& variable, RoughRange range) {
  // As in `let mode = 2;`.
  range.is_from_setting |= range.is_constant();
  if (variable.may_be_written) return AddEntry({&variable}, range);
  OwnSlot(variable) = {range, 0, true};
}

void RoughValues::DeclareCounter(const sem::Variable& counter, RoughRange range) {
  if (!recent_.empty() && recent_.back().subject.variable == &counter) recent_.pop_back();
  OwnSlot(counter) = {range, 0, true};
}

void RoughValues::Assign(const sem::Variable& root, RoughRange range) {
  Forget(root);
  range.is_from_setting |= range.is_constant();
  AddEntry({&root}, range);
}

void RoughValues::PassArgument(const sem::Variable& parameter, RoughRange range) {
  Slot& slot = OwnSlot(parameter);
  range.is_from_setting = true;
  slot = {slot.has_range ? Hull(slot.range, range) : range, 0, true};
}

uint32_t RoughValues::EnterLoop() { return std::exchange(loop_start_, ++clock_); }

bool RoughValues::MayChangeInLoop(ast::ExprId root) const {
  for (const ast::ExprId id : syntax_.Subtree(root)) {
    const sem::Expr& expr = program_[id];
    if (expr.category == sem::Category::kFunction) return true;
    const sem::Variable* variable = expr.root();
    if (variable == nullptr || !IsChangeable(*variable)) continue;
    if (variable->space != sem::AddressSpace::kFunction) return true;
    if (SlotOf(*variable).last_store > loop_start_) return true;
  }
  return false;
}

RoughValues::Subject RoughValues::SubjectOf(ast::ExprId id) const {
  uint32_t path = 0;
  for (uint32_t length = 0; length < kLongestPath; ++length) {
    const ast::ExprKind kind = syntax_[id].kind;
    if (kind == ast::ExprKind::kName) {
      const sem::Decl* decl = program_.DeclOf(id);
      return {decl != nullptr ? decl->TryAs<sem::Variable>() : nullptr, path};
    }
    if (kind == ast::ExprKind::kMember) {
      path = path * 0x9e3779b1 + syntax_.name(id).index() + 1;
    } else if (kind != ast::ExprKind::kParenthesized) {
      break;
    }
    id = ast::Expressions::operand(id);
  }
  return {};
}

// The newest entry that still holds. With `excluded`, the newest that excludes that constant.
const RoughValues::Entry* RoughValues::FindEntry(Subject subject,
                                                 const RoughRange* excluded) const {
  const size_t oldest = recent_.size() - std::min(recent_.size(), kEntriesSearched);
  for (size_t i = recent_.size(); i-- > oldest;) {
    const Entry& entry = recent_[i];
    if (entry.subject != subject || entry.is_exclusion != (excluded != nullptr)) continue;
    if (excluded != nullptr && entry.range.min != excluded->min) continue;
    const Slot& slot = SlotOf(*subject.variable);
    // Of the variables that change, only the counter of a `for` has a range of its own.
    const bool loop_may_change = !slot.has_range && IsChangeable(*subject.variable);
    const bool is_stale =
        entry.time < slot.last_store || (loop_may_change && entry.time < loop_start_);
    return is_stale ? nullptr : &entry;
  }
  return nullptr;
}

RoughValues::Slot& RoughValues::OwnSlot(const sem::Variable& variable) {
  uint32_t& index = slot_indices_[variable.id().index()];
  if (index == 0) {
    index = static_cast<uint32_t>(slots_.size());
    slots_.push_back({});
  }
  return slots_[index];
}

void RoughValues::AddEntry(Subject subject, RoughRange range, bool is_exclusion) {
  // Past the last mark, no rolling back can bring an old entry within reach of a search again.
  if (recent_.size() >= last_mark_ + 4 * kEntriesSearched) {
    std::copy(recent_.end() - kEntriesSearched, recent_.end(), &recent_[last_mark_]);
    recent_.truncate(last_mark_ + kEntriesSearched);
  }
  recent_.push_back({subject, range, ++clock_, is_exclusion});
}

RoughRange RoughValues::RangeOf(ast::ExprId id) {
  steps_left_ = kStepsForOneRange;
  return Estimate(id);
}

RoughRange RoughValues::Estimate(ast::ExprId id) {
  const sem::Expr& expr = program_[id];
  const sem::ScalarKind kind = expr.type->scalar;
  if (--steps_left_ < 0 || !sem::IsInteger(kind) || !expr.type->has_lanes()) {
    return RoughRange::Any(kind);
  }
  if (expr.has_value()) return EstimateConstant(id);
  switch (syntax_[id].kind) {
    case ast::ExprKind::kName:
    case ast::ExprKind::kMember:
      return EstimateSubject(id);
    case ast::ExprKind::kParenthesized:
      return Estimate(ast::Expressions::operand(id));
    case ast::ExprKind::kUnary:
      if (syntax_[id].op() != ast::Operator::kNegate) return RoughRange::Any(kind);
      return RoughResult(ast::Operator::kSubtract, kind, {},
                         Estimate(ast::Expressions::operand(id)));
    case ast::ExprKind::kBinary:
      return EstimateOperator(id);
    case ast::ExprKind::kCall:
      return EstimateCall(id);
    default:
      return RoughRange::Any(kind);
  }
}

RoughRange RoughValues::EstimateConstant(ast::ExprId id) const {
  const sem::Constant value = program_[id].value();
  RoughRange range = {value.lane(0).as_int(), value.lane(0).as_int()};
  for (uint32_t lane = 1; lane < value.type()->rows; ++lane) {
    range = Hull(range, {value.lane(lane).as_int(), value.lane(lane).as_int()});
  }
  range.is_from_setting =
      syntax_[id].kind != ast::ExprKind::kLiteral && NamesDeclaration(program_, id);
  return FitRange(value.type()->scalar, range);
}

RoughRange RoughValues::EstimateSubject(ast::ExprId id) const {
  const sem::Expr& expr = program_[id];
  const Subject subject = SubjectOf(id);
  if (subject.variable == nullptr) return RoughRange::Any(expr.type->scalar);
  if (const Entry* entry = FindEntry(subject)) return entry->range;
  const Slot& slot = SlotOf(*subject.variable);
  if (!slot.has_range || slot.last_store != 0) return RoughRange::Any(expr.type->scalar);
  if (subject.path != 0 && expr.type->is_scalar() &&
      subject.variable->attributes->io.builtin == sem::BuiltinValue::kLocalInvocationId) {
    const uint32_t axis = expr.swizzle().components[0];
    return InvocationRange(axis, axis);
  }
  return slot.range;
}

RoughRange RoughValues::EstimateOperator(ast::ExprId id) {
  const ast::Operator op = syntax_[id].op();
  const ast::ExprId left = syntax_.left(id);
  const ast::ExprId right = ast::Expressions::right(id);
  if (op == ast::Operator::kSubtract || op == ast::Operator::kXor) {
    const Subject subject = SubjectOf(left);
    if (subject.variable != nullptr && subject == SubjectOf(right)) return {};
  }
  const RoughRange a = Estimate(left);
  return RoughResult(op, program_[id].type->scalar, a, Estimate(right));
}

RoughRange RoughValues::EstimateCall(ast::ExprId id) {
  const sem::Expr& expr = program_[id];
  RoughRange result = RoughRange::Any(expr.type->scalar);
  const std::span<const ast::ExprId> arguments = syntax_.arguments(id);
  if (const sem::Function* callee = program_.CalledFunction(id)) {
    return IsFormula(*callee) ? EstimateFormula(*callee, arguments) : result;
  }
  if (arguments.empty()) return result;
  if (!expr.has_overload()) {
    if (!sem::IsInteger(program_[arguments[0]].type->scalar)) return result;
    RoughRange parts = Estimate(arguments[0]);
    for (const ast::ExprId part : arguments.subspan(1)) parts = Hull(parts, Estimate(part));
    return FitRange(expr.type->scalar, parts);
  }
  using intrinsics::Builtin;
  const Builtin builtin = intrinsics::GetOverload(expr.overload()).builtin;
  result.reaches_length = builtin == Builtin::kArrayLength;
  if (builtin != Builtin::kMin && builtin != Builtin::kMax && builtin != Builtin::kClamp &&
      builtin != Builtin::kSelect) {
    return result;
  }
  const RoughRange a = Estimate(arguments[0]);
  const RoughRange b = Estimate(arguments[1]);
  if (builtin == Builtin::kClamp) return Hull(b, Estimate(arguments[2]));
  result = Hull(a, b);
  if (builtin == Builtin::kMin) result.max = std::min(a.max, b.max);
  if (builtin == Builtin::kMax) result.min = std::max(a.min, b.min);
  return result;
}

RoughRange RoughValues::EstimateFormula(const sem::Function& callee,
                                        std::span<const ast::ExprId> arguments) {
  const size_t mark = Mark();
  const auto bind = [&](const sem::Variable& name, ast::ExprId value) {
    if (steps_left_ > 0 && name.type->is_integer_scalar()) AddEntry({&name}, Estimate(value));
  };
  for (size_t i = 0; i < arguments.size(); ++i) bind(*callee.parameters[i], arguments[i]);
  const std::span<const ast::Stmt* const> statements = callee.node().body->statements;
  for (const ast::Stmt* statement : statements.first(statements.size() - 1)) {
    const ast::Variable& node = *statement->As<ast::DeclareStmt>().variable;
    bind(program_[node], node.initializer);
  }
  RoughRange result = Estimate(statements.back()->As<ast::ReturnStmt>().value);
  RollBack(mark);
  // A function that returns a constant is one way to write a setting.
  result.is_from_setting |= result.is_constant();
  return result;
}

Possibility RoughValues::Assume(ast::ExprId condition, bool truth) {
  return AssumeWithin(condition, truth, kDeepestCondition);
}

Possibility RoughValues::AssumeWithin(ast::ExprId condition, bool truth, uint32_t depth) {
  using enum Possibility;
  if (const sem::Constant value = program_[condition].value()) {
    return value.scalar().as_bool() == truth ? kPossible : kTurnedOffBySetting;
  }
  const ast::ExprId id = syntax_.WithoutParentheses(condition);
  const ast::Expr& node = syntax_[id];
  const ast::ExprId right = ast::Expressions::right(id);
  if (depth == 0) return kPossible;
  if (node.kind == ast::ExprKind::kUnary && node.op() == ast::Operator::kNot) {
    return AssumeWithin(right, !truth, depth - 1);
  }
  if (node.kind != ast::ExprKind::kBinary) return kPossible;
  const ast::ExprId left = syntax_.left(id);
  if (ast::IsComparison(node.op())) {
    if (!program_[left].type->is_integer_scalar()) return kPossible;
    return AssumeComparison(left, truth ? node.op() : Negated(node.op()), right);
  }

  const bool is_and = node.op() == ast::Operator::kLogicalAnd || node.op() == ast::Operator::kAnd;
  const size_t mark = Mark();
  const Possibility first = AssumeWithin(left, truth, depth - 1);
  if (is_and == truth) return first != kPossible ? first : AssumeWithin(right, truth, depth - 1);
  // Either operand may be the one with this truth.
  RollBack(mark);
  if (first == kPossible) return kPossible;
  const Possibility second = AssumeWithin(right, truth, depth - 1);
  return second == kImpossible ? first : second;
}

Possibility RoughValues::AssumeComparison(ast::ExprId left, ast::Operator op, ast::ExprId right) {
  const RoughRange a = RangeOf(left);
  const RoughRange b = RangeOf(right);
  const Entry* exclusion =
      op == ast::Operator::kEqual && b.is_constant() ? FindEntry(SubjectOf(left), &b) : nullptr;
  if (exclusion == nullptr && !WhereTrue(a, op, b).is_empty()) {
    Narrow(left, a, op, b);
    Narrow(right, b, Mirrored(op), a);
    return Possibility::kPossible;
  }
  // A comparison that its type decides has a warning of its own.
  const RoughRange any = RoughRange::Any(program_[left].type->scalar);
  const bool is_quiet = a.is_from_setting || b.is_from_setting ||
                        (exclusion != nullptr && exclusion->range.is_from_setting) ||
                        WhereTrue(any, op, b).is_empty() || WhereTrue(a, op, any).is_empty();
  return is_quiet ? Possibility::kTurnedOffBySetting : Possibility::kImpossible;
}

void RoughValues::Narrow(ast::ExprId id, RoughRange before, ast::Operator op, RoughRange other) {
  if (before.is_constant()) return;
  const Subject subject = SubjectOf(id);
  if (subject.variable == nullptr) return;
  const RoughRange after = WhereTrue(before, op, other);
  if (after.min != before.min || after.max != before.max ||
      after.reaches_length != before.reaches_length) {
    AddEntry(subject, after);
  } else if (op == ast::Operator::kNotEqual && other.is_constant()) {
    AddEntry(subject, other, /*is_exclusion=*/true);
  }
}

}  // namespace sheen::analysis
