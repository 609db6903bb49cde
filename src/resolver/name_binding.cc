#include "src/resolver/name_binding.h"

#include <vector>

#include "src/ast/walk.h"
#include "src/base/foreign_names.h"
#include "src/base/spelling.h"
#include "src/resolver/predeclared.h"
#include "src/resolver/scopes.h"

namespace sheen::resolver {
namespace {

class NameBinder {
 public:
  NameBinder(sem::Program& program, diag::List& diagnostics)
      : program_(program),
        tree_(program.tree),
        diagnostics_(diagnostics),
        scopes_(tree_.symbols.size()) {
    program_.expressions.resize(tree_.expressions.size());
    program_.update_overloads.resize(tree_.statement_count);
  }

  void BindModule() {
    program_.declarations.reserve(tree_.declarations.size());
    for (const ast::Decl* decl : tree_.declarations)
      program_.declarations.push_back(NewDecl(*decl));
    program_.global_by_symbol.resize(tree_.symbols.size());
    for (const ast::Decl* global : tree_.globals) DeclareGlobal(*global);

    program_.first_use.reserve(tree_.declarations.size() + 1);
    last_user_.resize(tree_.declarations.size());
    for (const ast::Decl* global : tree_.globals) {
      user_ = global->id;
      StartUsesUpTo(user_.index());
      BindGlobal(*global);
    }
    StartUsesUpTo(tree_.declarations.size());
  }

  // `root` may be absent.
  void Bind(ast::ExprId root) {
    if (!root) return;
    for (const ast::ExprId id : tree_.expressions.Subtree(root)) {
      if (ast::IsName(tree_.expressions[id].kind)) BindName(id);
    }
  }

  void BindQuery(ast::ExprId root, std::span<const ast::DeclId> locals) {
    const Scopes::Guard scope(scopes_);
    for (const ast::DeclId id : locals)
      scopes_.Declare((*program_.module)[id].syntax->name.symbol, id);
    Bind(root);
  }

 private:
  void StartUsesUpTo(size_t decl) {
    program_.first_use.resize(decl + 1, static_cast<uint32_t>(program_.uses.size()));
  }

  const sem::Decl* NewDecl(const ast::Decl& syntax) {
    sem::Decl* decl = nullptr;
    if (const auto* node = syntax.TryAs<ast::Variable>()) {
      auto* variable = program_.arena.New<sem::Variable>();
      variable->kind = node->variable_kind;
      decl = variable;
    } else if (syntax.Is<ast::Function>()) {
      decl = program_.arena.New<sem::Function>();
    } else {
      decl = program_.arena.New<sem::Decl>();
    }
    decl->syntax = &syntax;
    if (syntax.name.symbol) decl->name_start = tree_.Text(syntax.name.symbol).data();
    return decl;
  }

  void DeclareGlobal(const ast::Decl& global) {
    if (!global.name.symbol) return;
    ast::DeclId& slot = program_.global_by_symbol[global.name.symbol.index()];
    if (!slot) {
      slot = global.id;
      return;
    }
    ReportClash(global, program_[slot]);
    MarkReported(global.name.symbol);  // There is no telling which of the two a use means.
  }

  void DeclareLocal(const ast::Variable& local) {
    if (const ast::DeclId clash = scopes_.Declare(local.name.symbol, local.id)) {
      ReportClash(local, program_[clash]);
    }
  }

  void ReportClash(const ast::Decl& second, const sem::Decl& first) {
    diagnostics_
        .Error("redeclared"_code, second.name.span, "'$0' is already declared in this scope",
               first.name())
        .AddNote(first.syntax->name.span, "it was first declared here");
  }

  void BindGlobal(const ast::Decl& global) {
    switch (global.kind) {
      case ast::DeclKind::kVariable:
        return BindVariable(global.As<ast::Variable>());
      case ast::DeclKind::kFunction:
        return BindFunction(global.As<ast::Function>());
      case ast::DeclKind::kAlias:
        return Bind(global.As<ast::Alias>().type);
      case ast::DeclKind::kConstAssert:
        return Bind(global.As<ast::ConstAssert>().condition);
      case ast::DeclKind::kError:
        return;
      case ast::DeclKind::kStruct:
        for (const ast::StructMember& member : global.As<ast::Struct>().members) {
          BindAttributes(member.attributes);
          Bind(member.type);
        }
    }
  }

  void BindAttributes(ast::Attributes attributes) {
    for (const ast::Attribute& attribute : attributes) {
      for (const ast::ExprId argument : attribute.arguments) Bind(argument);
    }
  }

  void BindVariable(const ast::Variable& variable) {
    BindAttributes(variable.attributes);
    Bind(variable.address_space);
    Bind(variable.access);
    Bind(variable.type);
    Bind(variable.initializer);
    if (variable.replaced_initializer) BindReplaced(variable.replaced_initializer);
  }

  // What a define has replaced uses nothing, and may name what does not exist.
  void BindReplaced(ast::ExprId root) {
    for (const ast::ExprId id : tree_.expressions.Subtree(root)) {
      if (!ast::IsName(tree_.expressions[id].kind)) continue;
      const Symbol symbol = tree_.expressions.name(id);
      if (const sem::Decl* global = program_.FindGlobal(symbol)) {
        program_.expressions[id.index()].set_decl(global->id());
      } else {
        FindPredeclared(tree_.Text(symbol)).StoreIn(program_.expressions[id.index()]);
      }
    }
  }

  void BindFunction(const ast::Function& function) {
    BindAttributes(function.attributes);
    for (const ast::Variable* parameter : function.parameters) BindVariable(*parameter);
    BindAttributes(function.return_attributes);
    Bind(function.return_type);

    const Scopes::Guard scope(scopes_);
    for (const ast::Variable* parameter : function.parameters) DeclareLocal(*parameter);
    BindParts(*function.body);
  }

  // A `continuing` block lies in the scope of its loop's body.
  void BindBlock(const ast::Block& block, const ast::Block* continuing = nullptr) {
    const Scopes::Guard scope(scopes_);
    BindParts(block);
    if (continuing != nullptr) BindBlock(*continuing);
  }

  void BindStatement(const ast::Stmt& statement) {
    if (const auto* block = statement.TryAs<ast::Block>()) return BindBlock(*block);
    if (const auto* loop = statement.TryAs<ast::LoopStmt>())
      return BindBlock(*loop->body, loop->continuing);
    if (statement.Is<ast::ForStmt>()) {
      const Scopes::Guard scope(scopes_);
      return BindParts(statement);
    }
    BindParts(statement);
    if (const auto* declare = statement.TryAs<ast::DeclareStmt>()) DeclareLocal(*declare->variable);
  }

  void BindParts(const ast::Stmt& statement) {
    ForEachPart(
        statement, [this](ast::ExprId root) { Bind(root); },
        [this](const ast::Stmt& child) { BindStatement(child); });
  }

  void BindName(ast::ExprId id) {
    Scopes::Binding& binding = scopes_[tree_.expressions.name(id)];
    if (!binding.decl && binding.predeclared.kind == Predeclared::Kind::kNone) {
      LookUpAtModuleScope(id, binding);
    }
    sem::Expr& name = program_.expressions[id.index()];
    if (!binding.decl) return binding.predeclared.StoreIn(name);
    name.set_decl(binding.decl);
    if (binding.depth == 0) RecordUse(binding.decl, id);
  }

  void LookUpAtModuleScope(ast::ExprId id, Scopes::Binding& binding) {
    const Symbol symbol = tree_.expressions.name(id);
    if (!reported_.empty() && reported_[symbol.index()]) return;
    if (const sem::Decl* global = program_.FindGlobal(symbol)) {
      binding.decl = global->id();
      return;
    }
    binding.predeclared = FindPredeclared(tree_.Text(symbol));
    if (binding.predeclared.kind == Predeclared::Kind::kNone) ReportUndeclared(id);
  }

  void RecordUse(ast::DeclId used, ast::ExprId name) {
    if (!user_ || last_user_[used.index()] == user_) return;
    last_user_[used.index()] = user_;
    program_.uses.push_back({used, NameSpan(name)});
  }

  // A name that is missing or doubled is one error, however often it is mentioned.
  void MarkReported(Symbol symbol) {
    reported_.resize(tree_.symbols.size());
    reported_[symbol.index()] = true;
  }

  // Whether the text that the parser skipped may have declared `symbol`.
  bool MayBeUnread(Symbol symbol) {
    const ast::Unread& unread = tree_.unread;
    if (unread.has_tail || (symbol.index() < unread.names.size() && unread.names[symbol.index()])) {
      return true;
    }
    return names_taken_as_unread_++ < unread.nameless_declarations;
  }

  [[gnu::cold]] void ReportUndeclared(ast::ExprId id) {
    const Symbol symbol = tree_.expressions.name(id);
    MarkReported(symbol);
    if (MayBeUnread(symbol)) return;
    const std::string_view name = tree_.Text(symbol);
    diag::Diagnostic& error =
        diagnostics_.Error("undeclared"_code, NameSpan(id), "'$0' is not declared", name);
    if (diagnostics_.full()) return;
    if (const std::optional<std::string> translation = TranslateForeignName(name)) {
      error.AddFix(Format("WGSL calls this '$0'", *translation), {{NameSpan(id), *translation}});
      return;
    }
    SpellingGuess guess(name);
    for (uint32_t index = 0; index < tree_.symbols.size(); ++index) {
      const Symbol other(index);
      if (scopes_[other].decl || program_.FindGlobal(other) != nullptr) {
        guess.Consider(tree_.Text(other));
      }
    }
    guess.ConsiderAll(AllPredeclaredNames());
    guess.Suggest(error, NameSpan(id));
  }

  // Without the template list.
  Span NameSpan(ast::ExprId id) const {
    const uint32_t begin = tree_.expressions[id].span.begin;
    return {begin, begin + static_cast<uint32_t>(tree_.Text(tree_.expressions.name(id)).size())};
  }

  sem::Program& program_;
  const ast::Tree& tree_;
  diag::List& diagnostics_;
  Scopes scopes_;
  ast::DeclId user_;                    // The global being bound.
  std::vector<ast::DeclId> last_user_;  // By DeclId.
  uint32_t names_taken_as_unread_ = 0;
  std::vector<bool> reported_;  // By symbol.
};

}  // namespace

void BindModuleNames(sem::Program& program, diag::List& diagnostics) {
  NameBinder(program, diagnostics).BindModule();
}

void BindExpressionNames(ast::ExprId root, std::span<const ast::DeclId> locals,
                         sem::Program& program, diag::List& diagnostics) {
  NameBinder(program, diagnostics).BindQuery(root, locals);
}

}  // namespace sheen::resolver
