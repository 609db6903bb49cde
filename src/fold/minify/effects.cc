#include "src/fold/minify/effects.h"

#include <algorithm>

#include "src/analysis/state/syntax.h"
#include "src/intrinsics/overload.h"

namespace sheen::fold {

Effects::Effects(const sem::Program& program, const Usage& usage)
    : program_(program), usage_(usage), of_calls_(program.declarations.size()) {
  for (const sem::Function* function : program.functions)
    of_calls_[function->id().index()] = OfBody(*function);
}

Effect Effects::OfNode(ast::ExprId id) const {
  if (const ast::ExprId view =
          analysis::IsEvaluated(program_[id]) ? program_.ViewReadBy(id) : ast::ExprId()) {
    const sem::Variable& root = *program_[view].root();
    const bool is_own = root.Is(ast::VariableKind::kVar) && sem::IsPerInvocation(root.space);
    return root.access == sem::Access::kRead || (is_own && usage_.IsNeverWritten(root))
               ? Effect::kNone
               : Effect::kReads;
  }
  if (program_.tree.expressions[id].kind != ast::ExprKind::kCall) return Effect::kNone;
  if (const sem::Function* callee = program_.CalledFunction(id))
    return of_calls_[callee->id().index()];
  if (analysis::CalleeOf(program_, id) != sem::Category::kBuiltin) return Effect::kNone;
  const intrinsics::Overload& overload = intrinsics::GetOverload(program_[id].overload());
  if (overload.evaluate != nullptr) return Effect::kNone;
  const bool is_fixed = overload.has_side_effects || overload.reads_pointee ||
                        overload.collective != intrinsics::Collective::kNone;
  return is_fixed ? Effect::kFixed : Effect::kReads;
}

Effect Effects::OfSubtree(ast::ExprId root) const {
  Effect effect = Effect::kNone;
  for (const ast::ExprId id : program_.tree.expressions.Subtree(root))
    effect = std::max(effect, OfNode(id));
  return effect;
}

// What a function does with its own variables is nothing to its callers.
Effect Effects::OfBody(const sem::Function& function) const {
  Effect effect = Effect::kNone;
  for (const ast::ExprId id : function.node().expressions) {
    const sem::Variable* root = program_[id].root();
    if (root == nullptr || !analysis::IsLocalVar(*root)) effect = std::max(effect, OfNode(id));
  }
  ForEachStatement(*function.node().body, [&](const ast::Stmt& statement) {
    const ast::ExprId target = TargetOf(statement);
    const bool writes = target && !analysis::IsLocalVar(*program_[target].root());
    const bool may_not_return = statement.kind == ast::StmtKind::kDiscard ||
                                (ast::IsLoop(statement.kind) && analysis::MayNeverEnd(statement));
    if (writes || may_not_return) effect = Effect::kFixed;
  });
  return effect;
}

}  // namespace sheen::fold
