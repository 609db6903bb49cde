#include "src/fold/dead_code/liveness.h"

#include <tuple>
#include <utility>

#include "src/analysis/state/syntax.h"

namespace sheen::fold {

Liveness::Liveness(Context& context)
    : context_(context),
      statements_(context.program.tree.statement_count),
      locals_(context.program.declarations.size()) {}

template <typename Visitor>
void Liveness::ForEachMention(ast::ExprId root, const Visitor& visit) const {
  const writer::Patch& patch = context_.draft.patch;
  patch.Walk(root, [&](ast::ExprId id) {
    if (const writer::Term* term = patch.term(id)) {
      if (term->variable != nullptr) visit(*term->variable);
    } else if (context_.syntax[id].kind == ast::ExprKind::kName) {
      const sem::Decl* decl = context_.program.DeclOf(id);
      if (decl != nullptr && decl->syntax->Is<ast::Variable>())
        visit(*decl->TryAs<sem::Variable>());
    }
  });
}

void Liveness::Analyze(const ast::Block& body) {
  Index(body, nullptr);
  while (!pending_.empty()) {
    const ast::Stmt& statement = *pending_.back();
    pending_.pop_back();
    Mark(statements_[statement.id.index()].parent);
    MarkChain(statements_[statement.id.index()].last_jump);
    // A store that stays for the effects of its value does not keep its variable.
    const ast::ExprId unread = StoresToName(statement) ? TargetOf(statement) : ast::ExprId();
    ForEachRoot(statement, [&](ast::ExprId root) {
      if (root == unread) return;
      ForEachMention(root, [this](const sem::Variable& variable) { MarkRead(variable); });
    });
  }
}

bool Liveness::HasEffects(ast::ExprId root) const {
  return context_.draft.patch.term(root) == nullptr && context_[root].effects > 0;
}

bool Liveness::Mentions(ast::ExprId root, const sem::Variable& variable) const {
  bool is_found = false;
  ForEachMention(root, [&](const sem::Variable& named) { is_found |= &named == &variable; });
  return is_found;
}

bool Liveness::IsOnlyForEffects(const ast::Stmt& statement) const {
  const sem::Variable* written = WrittenBy(statement);
  return written != nullptr && !locals_[written->id().index()].is_read;
}

bool Liveness::StoresToName(const ast::Stmt& statement) const {
  const ast::ExprId target = TargetOf(statement);
  return target && context_.syntax[target].kind == ast::ExprKind::kName;
}

// The local that the statement declares or stores to, or null.
const sem::Variable* Liveness::WrittenBy(const ast::Stmt& statement) const {
  if (const auto* declare = statement.TryAs<ast::DeclareStmt>()) {
    return &context_.program[*declare->variable];
  }
  const ast::ExprId target = TargetOf(statement);
  const sem::Variable* root = target ? context_.program[target].root() : nullptr;
  return root != nullptr && IsLocalVar(*root) ? root : nullptr;
}

void Liveness::Index(const ast::Stmt& statement, const ast::Stmt* parent) {
  using enum ast::StmtKind;
  Entry& entry = statements_[statement.id.index()] = {parent};
  const sem::Variable* written = WrittenBy(statement);
  if (written != nullptr) {
    entry.previous = std::exchange(locals_[written->id().index()].last_writer, &statement);
  } else if (statement.kind == kBreak || statement.kind == kContinue) {
    Entry& target = statement.kind == kBreak ? *break_target_ : *continue_target_;
    entry.previous = std::exchange(target.last_jump, &statement);
  }
  if ((written == nullptr && TargetOf(statement)) || MustStay(statement)) Mark(&statement);

  const auto outer = std::pair(break_target_, continue_target_);
  if (IsLoop(statement.kind) || statement.kind == kSwitch) break_target_ = &entry;
  if (IsLoop(statement.kind)) continue_target_ = &entry;
  ForEachChild(statement, [&](const ast::Stmt& child) { Index(child, &statement); });
  std::tie(break_target_, continue_target_) = outer;
}

bool Liveness::MustStay(const ast::Stmt& statement) const {
  using enum ast::StmtKind;
  if (EnumSet{kDiscard, kBreakIf, kReturn}.Has(statement.kind)) return true;
  if (IsLoop(statement.kind) && analysis::MayNeverEnd(statement)) return true;
  bool has_effects = false;
  ForEachRoot(statement, [&](ast::ExprId root) { has_effects |= HasEffects(root); });
  return has_effects || KeepsInterface(statement);
}

// `_ = &buffer;` does nothing but count as a use.
bool Liveness::KeepsInterface(const ast::Stmt& statement) const {
  const auto* assign = statement.TryAs<ast::AssignStmt>();
  if (assign == nullptr || assign->target) return false;
  bool names_global = false;
  bool names_local = false;
  ForEachMention(assign->value, [&](const sem::Variable& variable) {
    names_local |= !variable.at_module_scope();
    names_global |= variable.at_module_scope() && !variable.Is(ast::VariableKind::kConst);
  });
  return names_global && !names_local;
}

void Liveness::Mark(const ast::Stmt* statement) {
  if (statement == nullptr) return;
  if (!std::exchange(statements_[statement->id.index()].is_live, true))
    pending_.push_back(statement);
}

void Liveness::MarkChain(const ast::Stmt* last) {
  for (; last != nullptr; last = statements_[last->id.index()].previous) Mark(last);
}

void Liveness::MarkRead(const sem::Variable& variable) {
  Local& local = locals_[variable.id().index()];
  if (!std::exchange(local.is_read, true)) MarkChain(local.last_writer);
}

}  // namespace sheen::fold
