#include "src/validator/behaviors.h"

namespace sheen::validator {
namespace {

using ast::StmtKind;
using enum Exit;

// What a loop or a switch makes of the `break` statements that leave it.
Behavior CatchBreak(Behavior inner) {
  return inner.Has(kBreak) ? (inner - Behavior{kBreak}) | Behavior{kNext} : inner;
}

}  // namespace

Behavior Behaviors::Of(const ast::Stmt& statement) {
  switch (statement.kind) {
    case StmtKind::kDeclare:
    case StmtKind::kAssign:
    case StmtKind::kIncrement:
    case StmtKind::kCall:
    case StmtKind::kDiscard:
    case StmtKind::kConstAssert:
      return {kNext};
    case StmtKind::kBreak:
      return {kBreak};
    case StmtKind::kBreakIf:
      return {kBreak, kNext};
    case StmtKind::kContinue:
      return {kContinue};
    case StmtKind::kReturn:
      return {kReturn};
    default:
      if (entries_.empty()) entries_.resize(statement_count_);
      Entry& entry = entries_[statement.id.index()];
      if (!entry.is_known) entry = {true, OfCompound(statement)};
      return entry.behavior;
  }
}

Behavior Behaviors::OfCompound(const ast::Stmt& statement) {
  if (const auto* block = statement.TryAs<ast::Block>()) return OfBlock(*block);
  if (const auto* choice = statement.TryAs<ast::IfStmt>()) return OfIf(*choice);
  if (const auto* choice = statement.TryAs<ast::SwitchStmt>()) return OfSwitch(*choice);
  return OfLoop(ast::LoopParts::Of(statement));
}

Behavior Behaviors::OfBlock(const ast::Block& block) {
  Behavior behavior = {kNext};
  for (const ast::Stmt* statement : block.statements) {
    behavior = (behavior - Behavior{kNext}) | Of(*statement);
    if (!behavior.Has(kNext)) break;
  }
  return behavior;
}

Behavior Behaviors::OfIf(const ast::IfStmt& statement) {
  Behavior behavior = statement.otherwise != nullptr ? Of(*statement.otherwise) : Behavior{kNext};
  for (const ast::IfClause& clause : statement.clauses) behavior |= Of(*clause.body);
  return behavior;
}

Behavior Behaviors::OfSwitch(const ast::SwitchStmt& statement) {
  Behavior behavior;
  for (const ast::SwitchClause& clause : statement.clauses) behavior |= Of(*clause.body);
  return CatchBreak(behavior);
}

Behavior Behaviors::OfLoop(const ast::LoopParts& loop) {
  Behavior behavior = Of(*loop.body);
  if (loop.condition) behavior.Add(kBreak);
  if (loop.step != nullptr && behavior != Behavior{kReturn}) behavior |= Of(*loop.step);
  return CatchBreak(behavior - Behavior{kNext, kContinue});
}

}  // namespace sheen::validator
