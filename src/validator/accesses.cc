#include "src/validator/accesses.h"

namespace sheen::validator {
namespace {

// What a builtin does to the memory that its first argument points to.
Effect EffectOf(const resolver::Overload& overload) {
  if (overload.writes_pointee) return Effect::kWrite;
  return overload.reads_pointee ? Effect::kRead : Effect::kNone;
}

}  // namespace

std::vector<Access> OwnAccesses(const Context& context, const sem::Function& function) {
  std::vector<Access> accesses;
  const auto add = [&](ast::ExprId view, Effect effect) {
    const sem::Variable* root = context.program[view].root;
    if (root->at_module_scope() || root->Is(ast::VariableKind::kParameter)) {
      accesses.push_back({root, effect, view});
    }
  };

  for (ast::ExprId id : function.node().expressions) {
    if (const ast::ExprId view = context.program.ViewReadBy(id)) add(view, Effect::kRead);
  }
  std::vector<ast::ExprId> targets;
  CollectAssignedReferences(function.node().body, targets);
  for (ast::ExprId target : targets) add(target, Effect::kWrite);
  for (ast::ExprId call : function.runtime_builtin_calls) {
    const Effect effect = EffectOf(context.OverloadOf(call));
    if (effect != Effect::kNone) add(context.expressions.arguments(call)[0], effect);
  }
  return accesses;
}

void CollectAssignedReferences(const ast::Stmt* statement, std::vector<ast::ExprId>& references) {
  if (statement == nullptr) return;
  const auto collect = [&](const ast::Stmt* inner) {
    CollectAssignedReferences(inner, references);
  };

  if (const auto* assignment = statement->TryAs<ast::AssignStmt>()) {
    if (assignment->target) references.push_back(assignment->target);
  } else if (const auto* increment = statement->TryAs<ast::IncrementStmt>()) {
    references.push_back(increment->target);
  } else if (const auto* block = statement->TryAs<ast::Block>()) {
    for (const ast::Stmt* inner : block->statements) collect(inner);
  } else if (const auto* if_statement = statement->TryAs<ast::IfStmt>()) {
    for (const ast::IfClause& clause : if_statement->clauses) collect(clause.body);
    collect(if_statement->otherwise);
  } else if (const auto* switch_statement = statement->TryAs<ast::SwitchStmt>()) {
    for (const ast::SwitchClause& clause : switch_statement->clauses) collect(clause.body);
  } else if (const auto* loop = statement->TryAs<ast::LoopStmt>()) {
    collect(loop->body);
    collect(loop->continuing);
  } else if (const auto* for_loop = statement->TryAs<ast::ForStmt>()) {
    collect(for_loop->initializer);
    collect(for_loop->update);
    collect(for_loop->body);
  } else if (const auto* while_loop = statement->TryAs<ast::WhileStmt>()) {
    collect(while_loop->body);
  }
}

}  // namespace sheen::validator
