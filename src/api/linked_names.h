#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sheen/names.h"
#include "src/api/bridge.h"

namespace sheen::api {

// A name in the text that was compiled. Its spans are in that text.
struct LinkedName {
  Span span;
  NameKind kind = NameKind::kUnknown;
  std::optional<Span> definition = {};
  bool is_local = false;
  const sem::Decl* decl = nullptr;
  ast::ExprId expression = {};           // None for a declaration's own name, and in skipped text.
  const sem::Type* structure = nullptr;  // Of a member, unless the structure has an error.
  const sem::Member* member = nullptr;
};

NameKind KindOf(const ast::Decl& declaration);
NameKind KindOfPredeclared(std::string_view name);

// Every name of a module. Where the parser skipped text, names are found by their scopes alone.
class LinkedNames {
 public:
  explicit LinkedNames(CompilationPtr module);

  // In order.
  std::span<const LinkedName> all() const { return names_; }
  const LinkedName* At(uint32_t offset) const;
  // The declarations of those that are in scope, innermost first.
  std::vector<LinkedName> LocalsAt(uint32_t offset) const;
  std::optional<Type> TypeBeforeDot(uint32_t offset) const;

 private:
  struct Local {
    LinkedName name;
    Span scope;
  };

  LinkedName NameOf(const sem::Decl& declaration, Span span) const;
  void AddDeclaration(const sem::Decl& declaration);
  void AddExpression(ast::ExprId id);
  void AddLocal(const LinkedName& name, Span scope);
  void FindLocals(const ast::Stmt& statement, uint32_t scope_end);
  void DeclareSkippedLocals(Span skipped);
  void AddSkippedNames(Span skipped);

  std::vector<Token> TokensIn(Span span) const;
  uint32_t StartOfGlobalAt(uint32_t offset) const;
  const Local* FindLocal(std::string_view name, uint32_t offset) const;
  // Of the operand that `tokens` end with.
  std::optional<Type> TypeOfLast(std::span<const Token> tokens) const;

  CompilationPtr module_;
  const sem::Program& program_;
  std::string_view text_;
  std::vector<LinkedName> names_;
  std::vector<Span> skipped_;
  // Each list is in the order that their scopes begin.
  std::unordered_map<std::string_view, std::vector<Local>> locals_;
  // How many more operands TypeOfLast may resolve. Each takes time in proportion to the module.
  int operands_left_ = 200;
};

}  // namespace sheen::api
