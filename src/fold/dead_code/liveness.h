#pragma once

#include <cstdint>
#include <vector>

#include "src/fold/state/context.h"

namespace sheen::fold {

// Which statements of a folded body matter: those with effects, and whatever they depend on.
class Liveness {
 public:
  explicit Liveness(Context& context);

  void Analyze(const ast::Block& body);

  // Whether the statement, or a part of it, stays.
  bool IsLive(const ast::Stmt& statement) const {
    return statements_[statement.id.index()].is_live;
  }
  // Whether a declaration or a store is of a variable that nothing reads.
  bool IsOnlyForEffects(const ast::Stmt& statement) const;
  // These two are of the expression as it is written.
  bool HasEffects(ast::ExprId root) const;
  bool Mentions(ast::ExprId root, const sem::Variable& variable) const;

 private:
  struct Entry {
    const ast::Stmt* parent = nullptr;
    const ast::Stmt* previous = nullptr;   // That writes the same variable, or has the same target.
    const ast::Stmt* last_jump = nullptr;  // Out of this loop or `switch`.
    bool is_live = false;
  };
  struct Local {
    const ast::Stmt* last_writer = nullptr;
    bool is_read = false;
  };

  const sem::Variable* WrittenBy(const ast::Stmt& statement) const;
  bool StoresToName(const ast::Stmt& statement) const;
  void Index(const ast::Stmt& statement, const ast::Stmt* parent);
  bool MustStay(const ast::Stmt& statement) const;
  bool KeepsInterface(const ast::Stmt& statement) const;
  void Mark(const ast::Stmt* statement);
  void MarkChain(const ast::Stmt* last);
  void MarkRead(const sem::Variable& variable);
  // Calls `visit` with each variable that the expression, as it is written, names.
  template <typename Visitor>
  void ForEachMention(ast::ExprId root, const Visitor& visit) const;

  Context& context_;
  std::vector<Entry> statements_;  // By StmtId.
  std::vector<Local> locals_;      // By DeclId.
  std::vector<const ast::Stmt*> pending_;
  Entry* break_target_ = nullptr;
  Entry* continue_target_ = nullptr;
};

}  // namespace sheen::fold
