#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "src/ast/tree.h"
#include "src/base/arena.h"
#include "src/sem/declaration.h"
#include "src/sem/expression.h"
#include "src/sem/feature_gate.h"
#include "src/sem/type_table.h"

namespace sheen::sem {

// A module-scope declaration's mention of another.
struct Use {
  ast::DeclId decl;
  Span span;  // Of the first mention.
};

// The meaning of an ast::Tree, in arrays parallel to the tree's. The resolver fills it, and
// nothing changes it afterwards.
struct Program {
  // `module` is given for a tree that holds one expression in that module's scope.
  explicit Program(const ast::Tree& syntax, const Program* module = nullptr);

  const Expr& operator[](ast::ExprId id) const { return expressions[id.index()]; }
  const Decl& operator[](ast::DeclId id) const { return *declarations[id.index()]; }
  const Variable& operator[](const ast::Variable& node) const {
    return static_cast<const Variable&>((*this)[node.id]);
  }
  const Function& operator[](const ast::Function& node) const {
    return static_cast<const Function&>((*this)[node.id]);
  }

  // For the resolver, which makes every Decl first and fills each in later.
  template <typename Derived>
  Derived& Edit(ast::DeclId id) {
    if constexpr (!std::is_same_v<Derived, Decl>) assert((*this)[id].template TryAs<Derived>());
    return static_cast<Derived&>(const_cast<Decl&>((*this)[id]));
  }

  // The module-scope declaration of a name, or null.
  const Decl* FindGlobal(Symbol symbol) const;
  const Decl* FindGlobal(std::string_view name) const;
  // The declaration that a name refers to. Null for a predeclared name or any other expression.
  const Decl* DeclOf(const Expr& name) const {
    return name.names_declaration() ? &(module != nullptr ? *module : *this)[name.decl()] : nullptr;
  }
  const Decl* DeclOf(ast::ExprId name) const { return DeclOf((*this)[name]); }
  // The function that a call names, or null for a builtin or a constructor.
  const Function* CalledFunction(ast::ExprId call) const;
  // The operator that a compound assignment, an increment or a decrement applies.
  OverloadId OverloadOf(const ast::Stmt& update) const {
    assert(update_overloads[update.id.index()]);
    return update_overloads[update.id.index()];
  }
  // The reference or pointer whose memory `id` itself reads, if any. A swizzle of several
  // components reads through a pointer without making a reference.
  ast::ExprId ViewReadBy(ast::ExprId id) const {
    if ((*this)[id].category == Category::kLoadedReference) return id;
    if (tree.expressions[id].kind != ast::ExprKind::kMember) return {};
    const ast::ExprId base = ast::Expressions::operand(id);
    return (*this)[id].is_value() && (*this)[base].type->is_pointer() ? base : ast::ExprId();
  }

  // The module-scope declarations that `global` mentions directly, each once.
  std::span<const Use> UsesOf(ast::DeclId global) const {
    return {uses.data() + first_use[global.index()], uses.data() + first_use[global.index() + 1]};
  }
  // `global`, then every module-scope declaration that it statically accesses, each once.
  std::vector<const Decl*> ReachableFrom(const Decl& global) const;

  const ast::Tree& tree;
  const Program* module;
  Arena arena;
  TypeTable types;
  FeatureGate features;
  bool has_created_pipeline = false;  // Whether this is the result of pipeline creation.
  std::vector<Expr> expressions;
  std::vector<OverloadId> update_overloads;  // By StmtId.
  std::vector<const Decl*> declarations;     // By DeclId.
  // Module-scope declarations, each after those it uses, but for the cycles of a wrong module.
  std::vector<const Decl*> globals;
  std::vector<const Function*> functions;  // In the order of `globals`: callees first.
  std::vector<ast::DeclId> global_by_symbol;
  std::vector<Use> uses;
  std::vector<uint32_t> first_use;         // By DeclId, and then one more for the end.
  std::vector<ast::ExprId> pointer_types;  // Each `ptr<...>` in the source.
};

}  // namespace sheen::sem
