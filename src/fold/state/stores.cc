#include "src/fold/state/stores.h"

#include "src/fold/state/syntax.h"

namespace sheen::fold {

void Stores::Find(const sem::Function& function) {
  stores_.clear();
  locals_.clear();
  privates_.clear();
  ForEachStatement(*function.node().body, [this](const ast::Stmt& statement) { Note(statement); });
  ChoosePrivates(function);
  std::erase_if(stores_, [this](const Store& store) { return !IsTracked(*store.root); });
  for (const ast::ExprId call : function.user_calls) AddCall(call);
  if (!std::ranges::is_sorted(stores_, {}, &Store::offset)) {
    std::ranges::sort(stores_, {}, &Store::offset);
  }
  ForEachWritten(function.node().span, [](const sem::Variable& /*written*/) {});
}

void Stores::Note(const ast::Stmt& statement) {
  if (const auto* declare = statement.TryAs<ast::DeclareStmt>()) {
    locals_.push_back(&program_[*declare->variable]);
  } else if (const ast::ExprId target = TargetOf(statement)) {
    stores_.push_back({statement.span.begin, program_[target].root(), &statement});
  }
}

// Each call counts as a store to each of these, so only a few are chosen: those set to a constant.
void Stores::ChoosePrivates(const sem::Function& function) {
  constexpr size_t kMostPrivates = 8;
  const auto is_private = [](const sem::Variable* root) {
    return root->space == sem::AddressSpace::kPrivate;
  };
  if (std::ranges::any_of(function.parameters, is_private)) return;
  for (const Store& store : stores_) {
    if (!is_private(store.root) || privates_.size() == kMostPrivates) continue;
    const auto* assign = store.statement->TryAs<ast::AssignStmt>();
    if (assign != nullptr && !assign->op && program_[assign->value].has_value() &&
        !IsTracked(*store.root)) {
      privates_.push_back(store.root);
    }
  }
}

void Stores::AddCall(ast::ExprId call) {
  const ast::Expressions& syntax = program_.tree.expressions;
  const uint32_t offset = syntax[call].span.begin;
  for (const sem::Variable* root : privates_) stores_.push_back({offset, root, nullptr});
  for (const ast::ExprId argument : syntax.arguments(call)) {
    const sem::Expr& expr = program_[argument];
    if (expr.type->is_pointer() && IsTracked(*expr.root())) {
      stores_.push_back({offset, expr.root(), nullptr});
    }
  }
}

std::span<const Store> Stores::Within(Span span) const {
  return {std::ranges::lower_bound(stores_, span.begin, {}, &Store::offset),
          std::ranges::lower_bound(stores_, span.end, {}, &Store::offset)};
}

}  // namespace sheen::fold
