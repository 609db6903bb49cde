#include "src/fold/stores.h"

#include <algorithm>

#include "src/fold/syntax.h"

namespace sheen::fold {

void Stores::Find(const sem::Function& function) {
  stores_.clear();
  locals_.clear();
  Scan(*function.node().body);
  const ast::Expressions& syntax = program_.tree.expressions;
  for (const ast::ExprId call : function.user_calls) {
    for (const ast::ExprId argument : syntax.arguments(call)) {
      const sem::Expr& expr = program_[argument];
      if (!expr.type->is_pointer() || !IsTracked(*expr.root)) continue;
      stores_.push_back({syntax[argument].span.begin, expr.root, nullptr});
    }
  }
  if (!std::ranges::is_sorted(stores_, {}, &Store::offset)) {
    std::ranges::sort(stores_, {}, &Store::offset);
  }
}

void Stores::Scan(const ast::Stmt& statement) {
  if (const auto* declare = statement.TryAs<ast::DeclareStmt>()) {
    locals_.push_back(&program_[*declare->variable]);
  } else if (const ast::ExprId target = TargetOf(statement)) {
    const sem::Variable* root = program_[target].root;
    if (IsTracked(*root)) stores_.push_back({statement.span.begin, root, &statement});
  } else {
    ForEachChild(statement, [this](const ast::Stmt& child) { Scan(child); });
  }
}

std::span<const Store> Stores::Within(Span span) const {
  return {std::ranges::lower_bound(stores_, span.begin, {}, &Store::offset),
          std::ranges::lower_bound(stores_, span.end, {}, &Store::offset)};
}

}  // namespace sheen::fold
