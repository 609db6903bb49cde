#include "src/validator/accesses.h"

#include "src/ast/walk.h"

namespace sheen::validator {
namespace {

// What a builtin does to the memory that its first argument points to.
Effect EffectOf(const intrinsics::Overload& overload) {
  if (overload.writes_pointee) return Effect::kWrite;
  return overload.reads_pointee ? Effect::kRead : Effect::kNone;
}

}  // namespace

std::vector<Access> OwnAccesses(const Context& context, const sem::Function& function) {
  std::vector<Access> accesses;
  const auto add = [&](ast::ExprId view, Effect effect) {
    const sem::Variable* root = context.program[view].root();
    if (root->at_module_scope() || root->Is(ast::VariableKind::kParameter)) {
      accesses.push_back({root, effect, view});
    }
  };

  for (ast::ExprId id : function.node().expressions) {
    if (const ast::ExprId view = context.program.ViewReadBy(id)) add(view, Effect::kRead);
  }
  ForEachStatement(*function.node().body, [&](const ast::Stmt& statement) {
    if (const ast::ExprId target = TargetOf(statement)) add(target, Effect::kWrite);
  });
  for (ast::ExprId call : function.runtime_builtin_calls) {
    const Effect effect = EffectOf(context.OverloadOf(call));
    if (effect != Effect::kNone) add(context.expressions.arguments(call)[0], effect);
  }
  return accesses;
}

}  // namespace sheen::validator
