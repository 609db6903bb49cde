#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/program.h"

namespace sheen::resolver {

// What the resolver's parts share: the program being built, the evaluator, and where errors go.
//
// An expression that cannot be typed keeps Category::kError, and whatever uses it stays silent. One
// that is typed but cannot be evaluated just has no value. So one fault makes one error.
struct Context {
  Context(sem::Program& building, diag::List& reporting_to)
      : program(building),
        tree(building.tree),
        syntax(tree.expressions),
        types(building.types),
        eval(building.arena),
        diagnostics(&reporting_to) {}

  sem::Expr& operator[](ast::ExprId id) { return program.expressions[id.index()]; }
  Span SpanOf(ast::ExprId id) const { return syntax[id].span; }

  template <typename... Args>
  [[gnu::cold]] diag::Diagnostic& Error(diag::Code code, Span span, std::string_view pattern,
                                        const Args&... args) {
    is_faulty = true;
    return diagnostics->Error(code, span, pattern, args...);
  }
  template <typename... Args>
  [[gnu::cold]] diag::Diagnostic& Error(diag::Code code, ast::ExprId at, std::string_view pattern,
                                        const Args&... args) {
    return Error(code, SpanOf(at), pattern, args...);
  }
  template <typename... Args>
  [[gnu::cold]] diag::Diagnostic& Warn(diag::Code code, Span span, std::string_view pattern,
                                       const Args&... args) {
    return diagnostics->Warn(code, span, pattern, args...);
  }

  void Require(Feature feature, Span span, std::string_view what) {
    is_faulty |= !program.features.Require(feature, span, what, *diagnostics);
  }

  void SetValueType(ast::ExprId id, const sem::Type* type, sem::Stage stage) {
    sem::Expr& expr = (*this)[id];
    expr.category = sem::Category::kValue;
    expr.type = type;
    expr.stage = stage;
  }

  void NoteWrite(const sem::Variable& root) {
    if (!root.at_module_scope()) program.Edit<sem::Variable>(root.id()).may_be_written = true;
  }

  // Records what ConstEval made of `id`, or reports why it made nothing.
  void SetResult(ast::ExprId id, sem::Constant result) {
    (*this)[id].set_value(result);
    if (!result) ReportEvaluation(id);
  }
  [[gnu::cold]] void ReportEvaluation(ast::ExprId at) {
    Error("evaluation-failed"_code, at, "$0", eval.error());
  }

  // Whether `&&` or `||` keeps `id` from being evaluated. Template arguments are evaluated anyway,
  // as types depend on them.
  bool IsSkipped(ast::ExprId id) const {
    return !deciding_operands.empty() &&
           syntax[id].template_depth <= syntax[deciding_operands.back()].template_depth;
  }

  sem::Program& program;
  const ast::Tree& tree;
  const ast::Expressions& syntax;
  sem::TypeTable& types;
  ConstEval eval;
  diag::List* diagnostics;
  // In pipeline creation: what shader creation made of the same tree.
  const sem::Program* before_pipeline = nullptr;

  // Whether the current global has an error, or uses something that has.
  bool is_faulty = false;

  // The left operands that decide the `&&` and `||` expressions now being resolved.
  std::vector<ast::ExprId> deciding_operands;
  // The last `&&` or `||` that a const-expression decided, but that is not one itself. It guards
  // the next operand even so, as in `false && x > 0 && x % 0 == 0`.
  ast::ExprId decided_chain;

  // Of the current function.
  std::vector<ast::ExprId> user_calls;
  std::vector<ast::ExprId> runtime_builtin_calls;
  std::vector<ast::ExprId> integer_uses;
  // The operands of the one node being resolved.
  std::vector<const sem::Type*> operand_types;
};

}  // namespace sheen::resolver
