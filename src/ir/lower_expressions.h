#pragma once

#include <vector>

#include "src/ir/builder.h"
#include "src/ir/module.h"

namespace sheen::ir {

// Lowers expressions, and keeps the values that names stand for.
class ExpressionLowering {
 public:
  ExpressionLowering(Module& module, Builder& builder);

  void StartFunction(const sem::Function& function);
  // Makes `variable` stand for `value`.
  void Bind(const sem::Variable& variable, ValueId value);

  // Evaluates `root` for its effects.
  void Run(ast::ExprId root);
  // Evaluates `root`. A reference gives a pointer, and a swizzle view a pointer to its vector.
  ValueId Lower(ast::ExprId root) {
    Run(root);
    return ValueOf(root);
  }

  // These access the reference or swizzle view `target`, for which Lower gave `pointer`.
  ValueId Read(ast::ExprId target, ValueId pointer);
  void Write(ast::ExprId target, ValueId pointer, ValueId value);

 private:
  ValueId& SlotOf(ast::ExprId id) { return values_[id.index() - first_.index()]; }
  ValueId ValueOf(ast::ExprId id);
  ValueId Node(ast::ExprId id);
  ValueId Name(const sem::Variable& variable);
  ValueId Index(ast::ExprId id);
  ValueId Member(ast::ExprId id);
  ValueId Call(ast::ExprId id);
  ValueId BuiltinCall(ast::ExprId id);
  uint32_t PositionOf(const sem::Function& callee);

  // Returns the last node that needs no more lowering.
  ast::ExprId StartShortCircuit(ast::ExprId left);
  ValueId FinishShortCircuit(ast::ExprId id);

  bool IsSwizzleView(ast::ExprId id) const;
  // The components of the vector in memory that a swizzle view selects.
  sem::Swizzle ComponentsOf(ast::ExprId view) const;

  Module& module_;
  Builder& builder_;
  const sem::Program& program_;
  const ast::Expressions& syntax_;
  ast::ExprId first_;                // Of the function.
  std::vector<ValueId> values_;      // By ExprId, from `first_`.
  std::vector<ValueId> declared_;    // By DeclId.
  std::vector<uint32_t> positions_;  // By DeclId, of each function that has been called.
  // The result's variable for each `&&` or `||` that has a branch open.
  std::vector<ValueId> short_circuits_;
  std::vector<ValueId> arguments_;
};

}  // namespace sheen::ir
