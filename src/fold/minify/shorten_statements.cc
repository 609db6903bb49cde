#include <vector>

#include "src/fold/minify/minify.h"
#include "src/fold/state/map_statements.h"

namespace sheen::fold {
namespace {

const ast::Stmt* ShortenAssignment(Draft& draft, const ast::AssignStmt& assign) {
  const sem::Program& program = draft.program;
  const ast::Expressions& syntax = program.tree.expressions;
  if (!assign.target) return &assign;
  if (assign.op) {
    const sem::Constant step = program[assign.value].value();
    const bool counts =
        (assign.op == ast::Operator::kAdd || assign.op == ast::Operator::kSubtract) &&
        program[assign.target].type->is_integer_scalar() && step && step.scalar().as_int() == 1;
    if (!counts) return &assign;
    auto& increment = draft.InPlaceOf<ast::IncrementStmt>(assign);
    increment.target = assign.target;
    increment.op = assign.op.value_or(ast::Operator::kAdd);
    return &increment;
  }
  const ast::ExprId value = syntax.WithoutParentheses(assign.value);
  if (syntax[value].kind != ast::ExprKind::kBinary) return &assign;
  const ast::Operator op = syntax[value].op();
  const sem::Variable* variable = NamedVariable(program, assign.target);
  if (ast::IsComparison(op) || ast::IsShortCircuit(op) || variable == nullptr ||
      NamedVariable(program, syntax.left(value)) != variable) {
    return &assign;
  }
  ast::AssignStmt& compound = draft.Copy(assign);
  compound.op = op;
  compound.value = ast::Expressions::right(value);
  return &compound;
}

const ast::Stmt* JoinElseIf(Draft& draft, const ast::IfStmt& outer) {
  const ast::Block* otherwise = outer.otherwise;
  if (otherwise == nullptr || !otherwise->attributes.empty() || otherwise->statements.size() != 1)
    return &outer;
  const auto* inner = otherwise->statements.front()->TryAs<ast::IfStmt>();
  if (inner == nullptr || !inner->attributes.empty()) return &outer;
  std::vector<ast::IfClause> clauses(outer.clauses.begin(), outer.clauses.end());
  clauses.insert(clauses.end(), inner->clauses.begin(), inner->clauses.end());
  ast::IfStmt& joined = draft.Copy(outer);
  joined.clauses = draft.arena.Copy<ast::IfClause>(clauses);
  joined.otherwise = inner->otherwise;
  return &joined;
}

// Inlining a pointer leaves `*&x`.
bool DropIdlePointers(Draft& draft) {
  const ast::Expressions& syntax = draft.program.tree.expressions;
  const auto is = [&](ast::ExprId id, ast::Operator op) {
    return syntax[id].kind == ast::ExprKind::kUnary && syntax[id].op() == op;
  };
  bool has_any = false;
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), syntax.next_id()}) {
    if (!is(id, ast::Operator::kDereference)) continue;
    const ast::ExprId pointer = syntax.WithoutParentheses(ast::Expressions::operand(id));
    if (!is(pointer, ast::Operator::kAddressOf)) continue;
    draft.patch.Replace(id, ast::Expressions::operand(pointer));
    has_any = true;
  }
  return has_any;
}

}  // namespace

bool ShortenStatements(Draft& draft) {
  std::vector<bool> is_idle_return(draft.program.tree.statement_count);
  for (const sem::Function* function : draft.program.functions) {
    const Statements body = function->node().body->statements;
    if (function->type == nullptr && !body.empty() && body.back()->Is<ast::ReturnStmt>()) {
      is_idle_return[body.back()->id.index()] = true;
    }
  }
  const bool had_idle_pointers = DropIdlePointers(draft);
  return MapStatements(
             draft,
             [&](const ast::Stmt& statement) -> const ast::Stmt* {
               if (statement.Is<ast::ConstAssertStmt>() || is_idle_return[statement.id.index()])
                 return nullptr;
               if (const auto* assign = statement.TryAs<ast::AssignStmt>())
                 return ShortenAssignment(draft, *assign);
               const auto* branch = statement.TryAs<ast::IfStmt>();
               return branch != nullptr ? JoinElseIf(draft, *branch) : &statement;
             }) ||
         had_idle_pointers;
}

}  // namespace sheen::fold
