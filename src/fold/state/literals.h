#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/fold/state/draft.h"
#include "src/fold/state/scope.h"

namespace sheen::fold {

// Writes constants and types with the names that are in scope.
class Literals {
 public:
  Literals(Draft& draft, const Scope& scope) : draft_(draft), scope_(scope) {}

  // Each gives nothing if a name that it needs is shadowed, or the value is better left as it is.
  std::optional<std::string> TypeName(const sem::Type* type) const;
  ast::ExprId Write(sem::Constant value);

  // Any concrete scalar.
  ast::ExprId WriteScalar(sem::Constant value);
  // A value of any size. Nothing if a name that it needs is shadowed.
  ast::ExprId WriteWhole(sem::Constant value);
  // Returns whether `id` now reads as `value`.
  bool Replace(ast::ExprId id, sem::Constant value);

  // Replaces the operations of a const-expression by their values. Names, and constructors that
  // list their parts, read better than their values and so stay.
  void Fold(ast::ExprId root) {
    if (!ast::IsSingleToken(draft_.program.tree.expressions[root].kind)) FoldOperations(root);
  }

 private:
  std::optional<std::string> ToText(sem::Constant value) const;
  void FoldOperations(ast::ExprId root);

  Draft& draft_;
  const Scope& scope_;
  std::vector<ast::ExprId> pending_;
};

}  // namespace sheen::fold
