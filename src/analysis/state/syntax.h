#pragma once

#include <span>

#include "src/ast/walk.h"
#include "src/sem/program.h"

// Questions about resolved syntax that several passes ask.
namespace sheen::analysis {

// The `&&` or `||` whose left operand is `left`.
inline ast::ExprId OperatorGuardedBy(const ast::Expressions& syntax, ast::ExprId left) {
  ast::ExprId id = left.next();
  while (syntax[id].kind != ast::ExprKind::kBinary || syntax.left(id) != left) id = id.next();
  return id;
}

// Whether the expression is computed, as the name of a type or a function is not.
inline bool IsEvaluated(const sem::Expr& expr) {
  return expr.is_value() || expr.is_reference() || expr.category == sem::Category::kNothing;
}

inline bool IsIntegerDivision(ast::Operator op, const sem::Type* result) {
  return (op == ast::Operator::kDivide || op == ast::Operator::kRemainder) &&
         sem::IsInteger(result->scalar);
}

// The variable that an expression is the bare name of, or null.
inline const sem::Variable* NamedVariable(const sem::Program& program, ast::ExprId id) {
  id = program.tree.expressions.WithoutParentheses(id);
  if (program.tree.expressions[id].kind != ast::ExprKind::kName) return nullptr;
  const sem::Decl* decl = program.DeclOf(id);
  return decl != nullptr ? decl->TryAs<sem::Variable>() : nullptr;
}

inline sem::Category CalleeOf(const sem::Program& program, ast::ExprId call) {
  return program[program.tree.expressions.callee(call)].category;
}

inline bool IsConstructor(const sem::Program& program, ast::ExprId id) {
  if (program.tree.expressions[id].kind != ast::ExprKind::kCall) return false;
  const sem::Category callee = CalleeOf(program, id);
  return callee == sem::Category::kType || callee == sem::Category::kTypeGenerator;
}

// Whether a constructor is one such as `f32(i)` or `vec3f(v)`.
inline bool IsConversion(const sem::Program& program, ast::ExprId constructor) {
  const std::span<const ast::ExprId> arguments = program.tree.expressions.arguments(constructor);
  return arguments.size() == 1 &&
         sem::IsConversion(program[arguments[0]].type, program[constructor].type);
}

// Whether the variable is a `var` that ends with its function.
inline bool IsLocalVar(const sem::Variable& variable) {
  return variable.Is(ast::VariableKind::kVar) && variable.space == sem::AddressSpace::kFunction;
}

// A loop without its initialiser.
inline Span RepeatedSpan(const ast::Stmt& loop) {
  const ast::Stmt* initializer = ast::LoopParts::Of(loop).initializer;
  return {initializer != nullptr ? initializer->span.end : loop.span.begin, loop.span.end};
}

// WGSL lets a compiler drop a loop that never ends. Sheen assumes that a loop ends only if it has
// both a condition and an update.
inline bool MayNeverEnd(const ast::Stmt& loop) {
  const ast::LoopParts parts = ast::LoopParts::Of(loop);
  return !parts.condition || parts.step == nullptr;
}

}  // namespace sheen::analysis
