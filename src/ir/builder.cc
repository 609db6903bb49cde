#include "src/ir/builder.h"

#include <array>
#include <cassert>

#include "src/intrinsics/match.h"

namespace sheen::ir {
namespace {

intrinsics::Match MatchBinary(ast::Operator op, const sem::Type* left, const sem::Type* right) {
  const std::array types = {left, right};
  intrinsics::Match match{};
  [[maybe_unused]] const bool fits = intrinsics::MatchOperator(op, {.arguments = types}, match);
  assert(fits);
  return match;
}

}  // namespace

std::vector<ValueId> Builder::TakeBody() {
  std::vector<ValueId> body = body_;  // A copy, so that the next body reuses the memory.
  body_.clear();
  return body;
}

ValueId Builder::Variable(const sem::Type* type, ValueId initializer) {
  return Add({.op = Op::kVariable, .space = sem::AddressSpace::kFunction, .type = type},
             std::span(&initializer, initializer ? 1 : 0));
}

ValueId Builder::Member(ValueId structure, uint32_t member) {
  return Add({.op = Op::kMember,
              .space = module_[structure].space,
              .detail = member,
              .type = sem::PartType(TypeOf(structure), member)},
             {structure});
}

ValueId Builder::Element(ValueId composite, ValueId index, ast::ExprId subject) {
  return Add({.op = Op::kElement,
              .space = module_[composite].space,
              .type = TypeOf(composite)->element,
              .subject = subject},
             {composite, index});
}

ValueId Builder::Swizzle(ValueId vector, sem::Swizzle swizzle) {
  uint32_t components = 0;
  for (uint32_t lane = 0; lane < swizzle.count; ++lane) {
    components |= uint32_t{swizzle.components[lane]} << (8 * lane);
  }
  const sem::Type* type = sem::VectorType(TypeOf(vector)->scalar, swizzle.count);
  return Add({.op = Op::kSwizzle, .detail = components, .type = type}, {vector});
}

ValueId Builder::Convert(const sem::Type* type, ValueId value) {
  return TypeOf(value) == type ? value : Add({.op = Op::kConvert, .type = type}, {value});
}

ValueId Builder::Operate(ast::Operator op, ValueId left, ValueId right) {
  const intrinsics::Match match = MatchBinary(op, TypeOf(left), TypeOf(right));
  return Add({.op = Op::kIntrinsic, .detail = match.overload.index(), .type = match.result},
             {left, right});
}

void Builder::SplatOperands(ValueId operation) {
  const sem::Type* type = TypeOf(operation);
  for (const uint32_t position : {0, 1}) {
    const ValueId operand = module_.Operand(operation, position);
    if (TypeOf(operand) == type) continue;
    module_.SetOperand(operation, position, Add({.op = Op::kConstruct, .type = type}, {operand}));
  }
  const ast::Operator op = intrinsics::GetOverload(module_[operation].overload()).op;
  module_[operation].detail = MatchBinary(op, type, type).overload.index();
}

ValueId Builder::Call(intrinsics::Builtin builtin, Values arguments) {
  std::array<const sem::Type*, intrinsics::kMaxParameters> types{};
  size_t count = 0;
  for (const ValueId argument : arguments) {
    const Instruction& given = module_[argument];
    types[count++] = given.is_pointer() ? module_.types.Pointer(*given.space, given.type,
                                                                sem::DefaultAccess(*given.space))
                                        : given.type;
  }
  intrinsics::Match match{};
  [[maybe_unused]] const bool fits =
      intrinsics::MatchBuiltin(builtin, {.arguments = {types.data(), count}}, module_.types, match);
  assert(fits);
  return Add({.op = Op::kIntrinsic, .detail = match.overload.index(), .type = match.result},
             arguments);
}

}  // namespace sheen::ir
