#include "src/fold/state/usage.h"

#include "src/ast/walk.h"

namespace sheen::fold {

Usage::Usage(const sem::Program& program)
    : program_(program),
      mentions_(program.declarations.size()),
      may_change_(program.declarations.size()) {
  const ast::Expressions& syntax = program.tree.expressions;
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), syntax.next_id()}) {
    if (syntax[id].kind == ast::ExprKind::kName && program[id].names_declaration()) {
      ++mentions_[program[id].decl().index()];
    } else if (syntax[id].kind == ast::ExprKind::kUnary &&
               syntax[id].op() == ast::Operator::kAddressOf && program[id].root() != nullptr) {
      may_change_[program[id].root()->id().index()] = true;
    }
  }
  for (const sem::Function* function : program.functions) {
    ForEachStatement(*function->node().body, [&](const ast::Stmt& statement) {
      if (const ast::ExprId target = TargetOf(statement))
        may_change_[program[target].root()->id().index()] = true;
    });
  }
}

sem::Constant Usage::ConstantIn(const sem::Decl& global) const {
  const auto* variable = global.TryAs<sem::Variable>();
  if (variable == nullptr || !variable->Is(ast::VariableKind::kVar) ||
      variable->space != sem::AddressSpace::kPrivate || !IsNeverWritten(*variable)) {
    return {};
  }
  const ast::ExprId initializer = variable->node().initializer;
  return initializer ? program_[initializer].value() : sem::Constant::Zero(variable->type);
}

}  // namespace sheen::fold
