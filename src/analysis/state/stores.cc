#include "src/analysis/state/stores.h"

#include "src/analysis/state/syntax.h"

namespace sheen::analysis {

void Stores::Find(const sem::Function& function) {
  stores_.clear();
  locals_.clear();
  privates_.clear();
  merges_.clear();
  ForEachStatement(*function.node().body, [this](const ast::Stmt& statement) { Note(statement); });
  ChoosePrivates(function);
  std::erase_if(stores_, [this](const Store& store) { return !IsTracked(*store.root); });
  for (const ast::ExprId call : function.user_calls) AddCall(call);
  if (!std::ranges::is_sorted(stores_, {}, &Store::offset)) {
    std::ranges::sort(stores_, {}, &Store::offset);
  }
  DropDeepStores(function);
  ForEachWritten(function.node().span, [](const sem::Variable& /*written*/) {});
}

void Stores::Note(const ast::Stmt& statement) {
  if (const auto* declare = statement.TryAs<ast::DeclareStmt>()) {
    locals_.push_back(&program_[*declare->variable]);
  } else if (const ast::ExprId target = TargetOf(statement)) {
    stores_.push_back({statement.span.begin, program_[target].root(), &statement});
  } else if (ast::IsLoop(statement.kind) || statement.Is<ast::IfStmt>() ||
             statement.Is<ast::SwitchStmt>()) {
    merges_.push_back(statement.span);
  }
}

// Chooses the `private` variables to follow. Every call counts as a store to each of them, so only
// a few are chosen, from those that the function sets to a constant.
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
        !IsTracked(*store.root) && IsFollowed(store.root->type, trust_)) {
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

// Each branch or loop around a store makes a value for its variable. Where that would be far more
// work than the function's size, the variables with deep stores are not followed.
void Stores::DropDeepStores(const sem::Function& function) {
  constexpr size_t kShallow = 8;
  constexpr size_t kFreeWork = 1 << 12;
  if (merges_.size() <= kShallow) return;
  std::vector<uint32_t> ends;  // Of the branches and loops around the store in hand.
  std::vector<const sem::Variable*> deep;
  const auto leave_before = [&](uint32_t offset) {
    while (!ends.empty() && ends.back() <= offset) ends.pop_back();
  };
  size_t work = 0;
  auto merge = merges_.begin();
  for (const Store& store : stores_) {
    for (; merge != merges_.end() && merge->begin <= store.offset; ++merge) {
      leave_before(merge->begin);
      ends.push_back(merge->end);
    }
    leave_before(store.offset);
    work += ends.size();
    if (ends.size() > kShallow) deep.push_back(store.root);
  }
  if (work <= kFreeWork + kShallow * function.node().expressions.size()) return;
  for (const sem::Variable* root : deep) {
    is_too_deep_[root->id().index()] = true;
    std::erase(privates_, root);
  }
  std::erase_if(stores_, [this](const Store& store) { return !IsTracked(*store.root); });
}

std::span<const Store> Stores::Within(Span span) const {
  return {std::ranges::lower_bound(stores_, span.begin, {}, &Store::offset),
          std::ranges::lower_bound(stores_, span.end, {}, &Store::offset)};
}

}  // namespace sheen::analysis
