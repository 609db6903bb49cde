#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "src/ast/declaration.h"
#include "src/base/flat_vector.h"

namespace sheen::sem {
struct Variable;
}

namespace sheen::writer {

// An expression that is not in the tree. Its operands are other terms or expressions of the tree.
struct Term {
  enum class Kind : uint8_t { kText, kOperator, kCall, kMember, kIndex };

  Kind kind = Kind::kText;
  ast::Operator op = {};
  // A name or a constant, a callee, or a member. It outlives the patch.
  std::string_view text = {};
  std::span<const ast::ExprId> operands = {};
  const sem::Variable* variable = nullptr;  // What a kText names, if anything.
};

// Changes to the expressions of a tree, which itself stays as it is. Terms take the ids that follow
// the tree's.
class Patch {
 public:
  explicit Patch(const ast::Expressions& expressions)
      : expressions_(expressions), replacements_(expressions.size()) {}

  ast::ExprId Add(const Term& term) {
    terms_.push_back(term);
    return ast::ExprId(static_cast<uint32_t>(replacements_.size() + terms_.size() - 1));
  }
  ast::ExprId AddText(std::string_view text) { return Add({.text = text}); }
  // Null for an expression of the tree. The pointer lasts until the next term is added.
  const Term* term(ast::ExprId id) const {
    return id.index() < replacements_.size() ? nullptr : &terms_[id.index() - replacements_.size()];
  }

  // Of one copy of a declaration. The name outlives the patch.
  void Rename(const ast::Decl& copy, std::string_view name) { names_[&copy] = name; }
  std::optional<std::string_view> NewNameOf(const ast::Decl& copy) const {
    const auto found = names_.find(&copy);
    return found != names_.end() ? std::optional(found->second) : std::nullopt;
  }

  // `replacement` is a term, or an expression that does not hold `id`.
  void Replace(ast::ExprId id, ast::ExprId replacement) {
    replacements_[id.index()] = Resolve(replacement);
  }
  bool IsReplaced(ast::ExprId id) const {
    return id.index() < replacements_.size() && replacements_[id.index()];
  }
  // Undoes every replacement within `range`.
  void Restore(ast::ExprRange range) {
    for (ast::ExprId id : range) replacements_[id.index()] = {};
  }
  // How many expressions within `range` are replaced, leaving out those within another.
  uint32_t CountReplaced(ast::ExprRange range) const {
    uint32_t count = 0;
    for (ast::ExprId id = range.limit; id != range.first;) {
      id = id.previous();
      if (!replacements_[id.index()]) continue;
      ++count;
      id = expressions_[id].first;
    }
    return count;
  }
  // What stands for `id`.
  ast::ExprId Resolve(ast::ExprId id) const {
    while (IsReplaced(id)) id = replacements_[id.index()];
    return id;
  }

  // Calls `visit` with each term and expression that is written for `root`, in no fixed order.
  template <typename Visitor>
  void Walk(ast::ExprId root, const Visitor& visit) const {
    const size_t outer = pending_.size();
    pending_.push_back(root);
    while (pending_.size() > outer) {
      const ast::ExprId id = Resolve(pending_.back());
      pending_.pop_back();
      if (const Term* found = term(id)) {
        for (const ast::ExprId operand : found->operands) pending_.push_back(operand);
        visit(id);
      } else {
        WalkSubtree(id, visit);
      }
    }
  }

 private:
  template <typename Visitor>
  void WalkSubtree(ast::ExprId root, const Visitor& visit) const {
    const ast::ExprId first = expressions_[root].first;
    for (ast::ExprId id = root.next(); id != first;) {
      id = id.previous();
      if (replacements_[id.index()]) {
        pending_.push_back(id);
        id = expressions_[id].first;
      } else {
        visit(id);
      }
    }
  }

  const ast::Expressions& expressions_;
  std::vector<ast::ExprId> replacements_;
  std::vector<Term> terms_;
  std::map<const ast::Decl*, std::string_view> names_;
  mutable FlatVector<ast::ExprId> pending_;  // Kept for its memory.
};

}  // namespace sheen::writer
