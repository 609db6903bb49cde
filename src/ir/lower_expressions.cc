#include "src/ir/lower_expressions.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "src/analysis/state/syntax.h"
#include "src/intrinsics/overload.h"
#include "src/sem/swizzle_view.h"

namespace sheen::ir {
namespace {

// An instruction that gives a value of `type`, which may be a pointer type or null.
Instruction Giving(Op op, const sem::Type* type, uint32_t detail) {
  if (type == nullptr || !type->is_pointer()) return {.op = op, .detail = detail, .type = type};
  return {.op = op, .space = type->space, .detail = detail, .type = type->element};
}

bool IsComputedAtRunTime(const sem::Expr& expr) {
  return !expr.has_value() && expr.stage == sem::Stage::kRuntime && analysis::IsEvaluated(expr);
}

}  // namespace

ExpressionLowering::ExpressionLowering(Module& module, Builder& builder, IsObserved is_observed)
    : module_(module),
      builder_(builder),
      is_observed_(std::move(is_observed)),
      program_(&module.program),
      declared_(program().declarations.size()),
      positions_(program().declarations.size()) {}

void ExpressionLowering::Start(const sem::Program& program, ast::ExprRange expressions) {
  program_ = &program;
  first_ = expressions.first;
  values_.resize(std::max<size_t>(values_.size(), expressions.size()));
}

void ExpressionLowering::Observe(ValueId value, Span span, bool is_stored) {
  if (!is_observed_ || !value) return;
  const Instruction& shown = module_[value];
  if (shown.is_pointer() || shown.type == nullptr || !shown.type->is_constructible()) return;
  if (!is_observed_(span)) return;
  const Instruction observe{.op = Op::kObserve, .detail = is_stored ? 1U : 0U, .span = span};
  builder_.Append(module_.Add(observe, {&value, 1}));
}

void ExpressionLowering::Bind(const sem::Variable& variable, ValueId value) {
  declared_[variable.id().index()] = value;
  Instruction& instruction = module_[value];
  if (!instruction.name && instruction.op != Op::kConstant) instruction.name = variable.id();
}

void ExpressionLowering::Run(ast::ExprId root) {
  if (program()[root].has_value()) return;
  for (ast::ExprId id = syntax()[root].first; id <= root; id = id.next()) {
    if (const sem::Expr& expr = program()[id]; IsComputedAtRunTime(expr)) {
      builder_.set_span(syntax()[id].span);
      const ValueId value = Node(id);
      SlotOf(id) = expr.category == sem::Category::kLoadedReference ? Read(id, value) : value;
      if (syntax()[id].kind != ast::ExprKind::kParenthesized) {
        Observe(SlotOf(id), syntax()[id].span, /*is_stored=*/false);
      }
    }
    while (id < root && syntax()[id].guard != ast::Guard::kNone) {
      const ast::ExprId left = std::exchange(id, StartShortCircuit(id));
      if (id == left) break;
    }
  }
}

ValueId ExpressionLowering::ValueOf(ast::ExprId id) {
  if (const sem::Constant value = program()[id].value()) return module_.AddConstant(value);
  if (program()[id].stage != sem::Stage::kRuntime) return Unknown(program(), id);
  assert(SlotOf(id));
  return SlotOf(id);
}

ValueId ExpressionLowering::Unknown(const sem::Program& program, ast::ExprId root) {
  const ast::Expressions& syntax = program.tree.expressions;
  Instruction unknown{.op = Op::kUnknown, .type = program[root].type, .span = syntax[root].span};
  for (const ast::ExprId id : syntax.Subtree(root)) {
    const sem::Expr& part = program[id];
    if (part.stage != sem::Stage::kOverride || !part.names_declaration() || part.has_value())
      continue;
    unknown.name = part.decl();
    unknown.span = syntax[id].span;
    break;
  }
  const ValueId value = module_.Add(unknown);
  builder_.Append(value);
  return value;
}

ValueId ExpressionLowering::Node(ast::ExprId id) {
  const ast::Expr& node = syntax()[id];
  const sem::Expr& expr = program()[id];
  switch (node.kind) {
    case ast::ExprKind::kName:
      return Name(*program().DeclOf(expr)->TryAs<sem::Variable>());
    case ast::ExprKind::kParenthesized:
      return ValueOf(ast::Expressions::operand(id));
    case ast::ExprKind::kUnary: {
      const ValueId operand = ValueOf(ast::Expressions::operand(id));
      if (ast::IsPointerOperator(node.op())) return operand;
      return builder_.Add(Giving(Op::kIntrinsic, expr.type, expr.overload().index()), {operand});
    }
    case ast::ExprKind::kBinary: {
      if (ast::IsShortCircuit(node.op())) return FinishShortCircuit(id);
      Instruction operation = Giving(Op::kIntrinsic, expr.type, expr.overload().index());
      operation.subject = ast::Expressions::right(id);
      return builder_.Add(operation, {ValueOf(syntax().left(id)), ValueOf(operation.subject)});
    }
    case ast::ExprKind::kIndex:
      return Index(id);
    case ast::ExprKind::kMember:
      return Member(id);
    case ast::ExprKind::kCall:
      return Call(id);
    default:
      assert(false && "literals and types are not computed at run time");
      return {};
  }
}

ValueId ExpressionLowering::Name(const sem::Variable& variable) {
  ValueId& value = declared_[variable.id().index()];
  if (value) return value;
  assert(variable.at_module_scope());
  ValueId first;
  if (const ast::ExprId initializer = variable.node().initializer) {
    const sem::Constant known = module_.program[initializer].value();
    first = known ? module_.AddConstant(known) : Unknown(module_.program, initializer);
  }
  value = module_.Add({.op = Op::kGlobal,
                       .space = variable.space,
                       .type = variable.type,
                       .span = variable.syntax->name.span,
                       .name = variable.id()},
                      {&first, first ? 1U : 0U});
  module_.globals.push_back(value);
  return value;
}

ValueId ExpressionLowering::Index(ast::ExprId id) {
  const ast::ExprId base = syntax().left(id);
  const ast::ExprId index = ast::Expressions::right(id);
  if (!IsSwizzleView(base)) return builder_.Element(ValueOf(base), ValueOf(index), id);

  const sem::Swizzle view = ComponentsOf(base);
  if (const sem::Constant position = program()[index].value()) {
    return builder_.Component(ValueOf(base), view.components[position.scalar().as_int()]);
  }
  std::array<ValueId, 4> components;
  for (uint32_t i = 0; i < view.count; ++i) {
    components[i] = builder_.Integer(sem::kU32, view.components[i]);
  }
  const ValueId choices = builder_.Add(
      {.op = Op::kConstruct, .type = sem::VectorType(sem::ScalarKind::kU32, view.count)},
      std::span(components.data(), view.count));
  return builder_.Element(ValueOf(base), builder_.Element(choices, ValueOf(index), id));
}

ValueId ExpressionLowering::Member(ast::ExprId id) {
  const ast::ExprId base = ast::Expressions::operand(id);
  const ValueId whole = ValueOf(base);
  if (builder_.TypeOf(whole)->is_struct()) return builder_.Member(whole, program()[id].member());
  if (IsSwizzleView(id)) return whole;

  const sem::Swizzle swizzle = program()[id].swizzle();
  if (swizzle.count > 1) {
    return builder_.Swizzle(module_[whole].is_pointer() ? Read(base, whole) : whole, swizzle);
  }
  const bool is_through_view = module_[whole].is_pointer() && IsSwizzleView(base);
  const uint8_t component = swizzle.components[0];
  return builder_.Component(whole,
                            is_through_view ? ComponentsOf(base).components[component] : component);
}

ValueId ExpressionLowering::Call(ast::ExprId id) {
  arguments_.clear();
  for (const ast::ExprId argument : syntax().arguments(id)) arguments_.push_back(ValueOf(argument));
  const sem::Category callee = program()[syntax().callee(id)].category;
  if (callee == sem::Category::kBuiltin) return BuiltinCall(id);
  if (callee == sem::Category::kFunction) {
    const sem::Function& function = *program().CalledFunction(id);
    return builder_.Add(Giving(Op::kCall, function.type, PositionOf(function)), arguments_);
  }
  const sem::Type* type = program()[id].type;
  if (arguments_.size() == 1 && sem::IsConversion(builder_.TypeOf(arguments_[0]), type)) {
    return builder_.Convert(type, arguments_[0]);
  }
  return builder_.Add({.op = Op::kConstruct, .type = type}, arguments_);
}

ValueId ExpressionLowering::BuiltinCall(ast::ExprId id) {
  const sem::Expr& call = program()[id];
  const Instruction instruction =
      Giving(Op::kIntrinsic, call.is_value() ? call.type : nullptr, call.overload().index());
  if (instruction.is_pointer()) {
    // A view's offset is rounded down to the alignment that its type needs there.
    const bool is_strict = instruction.space == sem::AddressSpace::kUniform &&
                           !instruction.type->has_lanes() &&
                           !program().features.Has(Feature::kUniformBufferStandardLayout);
    const uint32_t alignment = std::max(instruction.type->align, is_strict ? 16U : 1U);
    for (ValueId& bytes : std::span(arguments_).subspan(1)) {
      bytes = builder_.Convert(sem::kU32, bytes);
    }
    arguments_[1] = builder_.Operate(ast::Operator::kAnd, arguments_[1],
                                     builder_.Integer(sem::kU32, ~(alignment - 1)));
  }
  return builder_.Add(instruction, arguments_);
}

uint32_t ExpressionLowering::PositionOf(const sem::Function& function) {
  uint32_t& count = positions_[function.id().index()];
  if (count == 0) {
    module_.functions.push_back({.source = &function, .result = function.type});
    count = static_cast<uint32_t>(module_.functions.size());
  }
  return count - 1;
}

ast::ExprId ExpressionLowering::StartShortCircuit(ast::ExprId left) {
  const bool is_or = syntax()[left].guard == ast::Guard::kOr;
  const ValueId condition = ValueOf(left);
  const sem::Constant known = module_.ConstantOf(condition);
  if (!known && module_[condition].op != Op::kUnknown) {
    short_circuits_.push_back(builder_.Variable(sem::kBool, condition));
    builder_.Mark(Op::kIf, {condition});
    if (is_or) builder_.Mark(Op::kElse);
    return left;
  }
  if (known && known.scalar().as_bool() != is_or) return left;

  // The right operand is never evaluated, and so may have no values for its constants.
  const ast::ExprId whole = analysis::OperatorGuardedBy(syntax(), left);
  SlotOf(whole) = condition;
  return whole;
}

ValueId ExpressionLowering::FinishShortCircuit(ast::ExprId id) {
  const ValueId right = ValueOf(ast::Expressions::right(id));
  if (module_.ConstantOf(ValueOf(syntax().left(id)))) return right;
  const ValueId result = short_circuits_.back();
  short_circuits_.pop_back();
  builder_.Mark(Op::kStore, {result, right});
  builder_.Mark(Op::kEnd);
  return builder_.Load(result);
}

bool ExpressionLowering::IsSwizzleView(ast::ExprId id) const {
  if (!program()[id].is_reference() || !program()[id].type->is_vector()) return false;
  id = syntax().WithoutParentheses(id);
  return syntax()[id].kind == ast::ExprKind::kMember &&
         sem::WithoutPointer(program()[ast::Expressions::operand(id)].type)->is_vector();
}

sem::Swizzle ExpressionLowering::ComponentsOf(ast::ExprId view) const {
  return sem::SwizzleViewOf(program(), view).value_or(sem::SwizzleView{}).swizzle;
}

ValueId ExpressionLowering::Read(ast::ExprId target, ValueId pointer) {
  const ValueId value = builder_.Load(pointer);
  return IsSwizzleView(target) ? builder_.Swizzle(value, ComponentsOf(target)) : value;
}

void ExpressionLowering::Write(ast::ExprId target, ValueId pointer, ValueId value) {
  Observe(value, syntax()[target].span, /*is_stored=*/true);
  if (IsSwizzleView(target)) {
    const sem::Swizzle view = ComponentsOf(target);
    const sem::Type* type = builder_.TypeOf(pointer);
    const ValueId old = builder_.Load(pointer);
    std::array<ValueId, 4> components;
    for (uint32_t i = 0; i < view.count; ++i) {
      components[view.components[i]] = builder_.Component(value, i);
    }
    for (uint32_t i = 0; i < type->rows; ++i) {
      if (!components[i]) components[i] = builder_.Component(old, i);
    }
    value = builder_.Add({.op = Op::kConstruct, .type = type},
                         std::span(components.data(), type->rows));
  }
  builder_.Mark(Op::kStore, {pointer, value});
}

}  // namespace sheen::ir
