#include "src/fold/state/draft.h"

namespace sheen::fold {

const ast::Stmt& Draft::Copy(const ast::Stmt& loop, const ast::LoopParts& parts) {
  if (const auto* original = loop.TryAs<ast::ForStmt>()) {
    ast::ForStmt& copy = Copy(*original);
    copy.initializer = parts.initializer;
    copy.body = parts.body;
    copy.update = parts.step;
    return copy;
  }
  if (const auto* original = loop.TryAs<ast::WhileStmt>()) {
    ast::WhileStmt& copy = Copy(*original);
    copy.body = parts.body;
    return copy;
  }
  ast::LoopStmt& copy = Copy(loop.As<ast::LoopStmt>());
  copy.body = parts.body;
  copy.continuing = parts.continuing();
  return copy;
}

}  // namespace sheen::fold
