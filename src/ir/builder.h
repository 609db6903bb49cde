#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "src/ast/operator.h"
#include "src/intrinsics/builtin.h"
#include "src/ir/module.h"

namespace sheen::ir {

// Appends instructions to a body, and works out their types.
class Builder {
 public:
  using Values = std::initializer_list<ValueId>;

  explicit Builder(Module& module) : module_(module) {}

  // The place in the source of the instructions that follow.
  void set_span(Span span) { span_ = span; }
  const sem::Type* TypeOf(ValueId value) const { return module_[value].type; }
  // Gives the body so far, and starts another.
  std::vector<ValueId> TakeBody();

  void Append(ValueId instruction) { body_.push_back(instruction); }
  ValueId Add(Instruction instruction, std::span<const ValueId> operands) {
    instruction.span = span_;
    return body_.emplace_back(module_.Add(instruction, operands));
  }
  ValueId Add(const Instruction& instruction, Values operands = {}) {
    return Add(instruction, std::span(operands.begin(), operands.size()));
  }
  // An instruction that gives no value.
  void Mark(Op op, Values operands = {}) { Add({.op = op}, operands); }

  ValueId Integer(const sem::Type* type, int64_t value) {
    return module_.AddSplat(type, sem::Scalar::Int(value));
  }
  ValueId Bool(bool value) { return module_.AddSplat(sem::kBool, sem::Scalar::Bool(value)); }

  // Without `initializer`, it is zero.
  ValueId Variable(const sem::Type* type, ValueId initializer);
  ValueId Load(ValueId pointer) {
    return Add({.op = Op::kLoad, .type = TypeOf(pointer)}, {pointer});
  }
  ValueId Member(ValueId structure, uint32_t member);
  ValueId Element(ValueId composite, ValueId index, ast::ExprId subject = {});
  ValueId Component(ValueId vector, uint32_t index) {
    return Element(vector, Integer(sem::kU32, index));
  }
  ValueId Swizzle(ValueId vector, sem::Swizzle swizzle);
  // Gives `value` itself if it has the type already.
  ValueId Convert(const sem::Type* type, ValueId value);

  // An overload must fit the arguments.
  ValueId Operate(ast::Operator op, ValueId left, ValueId right);
  ValueId Call(intrinsics::Builtin builtin, Values arguments);
  // Makes an operator that mixes a scalar with a vector into one on two vectors.
  void SplatOperands(ValueId operation);

 private:
  Module& module_;
  std::vector<ValueId> body_;
  Span span_;
};

}  // namespace sheen::ir
