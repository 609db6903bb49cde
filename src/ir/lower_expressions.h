#pragma once

#include <vector>

#include "src/ir/builder.h"
#include "src/ir/lower.h"
#include "src/ir/module.h"

namespace sheen::ir {

// Lowers expressions, and keeps the values that names stand for.
class ExpressionLowering {
 public:
  ExpressionLowering(Module& module, Builder& builder, IsObserved is_observed);

  // The expressions that follow are among these. `program` is the module's, or a query of it.
  void Start(const sem::Program& program, ast::ExprRange expressions);
  // Its place in Module::functions, to which it is added with no body the first time.
  uint32_t PositionOf(const sem::Function& function);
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

  // Adds a kObserve, if `span` is observed and the value can be shown.
  void Observe(ValueId value, Span span, bool is_stored);

 private:
  ValueId& SlotOf(ast::ExprId id) { return values_[id.index() - first_.index()]; }
  ValueId ValueOf(ast::ExprId id);
  // Stands for an override-expression that has no value.
  ValueId Unknown(const sem::Program& program, ast::ExprId root);
  ValueId Node(ast::ExprId id);
  ValueId Name(const sem::Variable& variable);
  ValueId Index(ast::ExprId id);
  ValueId Member(ast::ExprId id);
  ValueId Call(ast::ExprId id);
  ValueId BuiltinCall(ast::ExprId id);

  // Returns the last node that needs no more lowering.
  ast::ExprId StartShortCircuit(ast::ExprId left);
  ValueId FinishShortCircuit(ast::ExprId id);

  bool IsSwizzleView(ast::ExprId id) const;
  // The components of the vector in memory that a swizzle view selects.
  sem::Swizzle ComponentsOf(ast::ExprId view) const;

  const sem::Program& program() const { return *program_; }
  const ast::Expressions& syntax() const { return program_->tree.expressions; }

  Module& module_;
  Builder& builder_;
  IsObserved is_observed_;
  const sem::Program* program_;
  ast::ExprId first_;                // Of the function.
  std::vector<ValueId> values_;      // By ExprId, from `first_`.
  std::vector<ValueId> declared_;    // By DeclId.
  std::vector<uint32_t> positions_;  // By DeclId: one more than PositionOf, or zero.
  // The result's variable for each `&&` or `||` that has a branch open.
  std::vector<ValueId> short_circuits_;
  std::vector<ValueId> arguments_;
};

}  // namespace sheen::ir
