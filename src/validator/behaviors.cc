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
  if (const auto* loop = statement.TryAs<ast::LoopStmt>()) {
    return OfLoop(*loop->body, /*has_condition=*/false, loop->continuing);
  }
  if (const auto* loop = statement.TryAs<ast::ForStmt>()) {
    return OfLoop(*loop->body, static_cast<bool>(loop->condition), nullptr);
  }
  return OfLoop(*statement.As<ast::WhileStmt>().body, /*has_condition=*/true, nullptr);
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

Behavior Behaviors::OfLoop(const ast::Block& body, bool has_condition,
                           const ast::Block* continuing) {
  Behavior behavior = Of(body);
  if (has_condition) behavior.Add(kBreak);
  if (continuing != nullptr && behavior != Behavior{kReturn}) behavior |= Of(*continuing);
  return CatchBreak(behavior - Behavior{kNext, kContinue});
}

}  // namespace sheen::validator
