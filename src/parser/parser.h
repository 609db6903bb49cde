#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "src/ast/tree.h"
#include "src/base/diagnostics.h"
#include "src/base/scratch_list.h"
#include "src/parser/defines.h"
#include "src/parser/token_cursor.h"

namespace sheen::parser {

// A recursive-descent parser. It recurses only into brackets and blocks, whose depth is limited.
class Parser {
 public:
  Parser(Tokens& tokens, ast::Tree& tree, diag::List& diagnostics)
      : tokens_(tokens, tree, diagnostics), tree_(tree), expressions_(tree.expressions) {}

  void ParseModule(Defines& defines);
  // An expression that is the whole text. After an error it is a kError.
  ast::ExprId ParseWholeExpression();

 private:
  // recovery.cc: puts error nodes in place of what was built since a checkpoint.
  struct Checkpoint {
    TokenCursor::Position token;
    ast::ExprId expression;
    size_t declaration_count;
  };
  Checkpoint Here() const {
    return {tokens_.position(), expressions_.next_id(), tree_.declarations.size()};
  }
  [[gnu::cold]] const ast::Stmt* ReplaceStatement(Checkpoint start,
                                                  TokenCursor::Position first_of_block);
  [[gnu::cold]] ast::Decl* ReplaceDeclaration(Checkpoint start);
  void RollBack(Checkpoint start);
  ast::Name NoteSkipped(std::span<const Token> skipped);

  // slips.cc: what other languages write, and WGSL's spelling of it.
  [[gnu::cold]] void RefuseTypeBeforeName(Span type, std::string_view keyword);
  [[gnu::cold]] void RefuseForeignGlobal();
  [[gnu::cold]] ast::Stmt* ParsePrefixIncrement();
  [[gnu::cold]] ast::ExprId ParseMethodCall(ast::ExprId base, ast::Name method);
  [[gnu::cold]] bool SupplyMemberComma();

  // parse_declaration.cc
  void ParseDirective();
  void ParseFeatureName(bool is_enable);
  ast::Decl* ParseGlobal(Defines& defines);
  ast::Variable* ParseVariable(ast::Attributes attributes, uint32_t begin);
  void ParseVariableTemplateList(ast::Variable& variable);
  ast::Function* ParseFunction(ast::Attributes attributes, uint32_t begin, ast::ExprId first);
  const ast::Variable* ParseParameter();
  ast::Struct* ParseStruct(uint32_t begin);
  ast::Alias* ParseAlias(uint32_t begin, Defines& defines);
  ast::ConstAssert* ParseGlobalAssertion(uint32_t begin);

  // parse_attribute.cc
  ast::Attributes ParseAttributes() {
    return tokens_.At(TokenKind::kAt) ? ParseAttributeList() : ast::Attributes();
  }
  ast::Attributes ParseAttributeList();
  ast::Attribute ParseAttribute();
  void ParseAttributeArguments(ast::Attribute& attribute);
  const ast::DiagnosticControl* ParseDiagnosticControl();
  void RefuseUnknownName(ast::Name name, std::string_view wanted,
                         std::span<const std::string_view> known);
  void RefuseAttributes(ast::Attributes attributes, std::string_view subject);

  // parse_statement.cc
  enum class BlockKind : uint8_t { kPlain, kLoopBody, kContinuing };
  const ast::Block* ParseBlock() { return ParseBlock(ParseAttributes(), BlockKind::kPlain); }
  ast::Block* ParseBlock(ast::Attributes attributes, BlockKind kind,
                         const ast::Block** continuing = nullptr);
  bool AtEndOfStatements(BlockKind kind, TokenCursor::Position first);
  const ast::Stmt* ParseStatement();
  ast::Stmt* ParseStatementWithBlocks(ast::Attributes attributes);
  ast::Stmt* ParseSimpleStatement();
  ast::Stmt* ParseDeclareStatement();
  ast::Stmt* ParseUpdateOrCall();
  ast::Stmt* ParseKeywordStatement(ast::StmtKind kind);
  ast::Stmt* ParseReturn();
  const ast::Stmt* ParseBreakIf();
  ast::Stmt* ParseIf(ast::Attributes attributes);
  ast::Stmt* ParseSwitch(ast::Attributes attributes);
  ast::SwitchClause ParseSwitchClause();
  ast::Stmt* ParseLoop(ast::Attributes attributes);
  ast::Stmt* ParseFor(ast::Attributes attributes);
  ast::Stmt* ParseWhile(ast::Attributes attributes);

  // parse_expression.cc
  ast::ExprId ParseExpression();
  ast::ExprId ParseOperators(ast::ExprId left, int least_precedence);
  ast::ExprId ParseUnary();
  ast::ExprId ParsePrefixed(ast::Operator op);
  ast::ExprId ParsePrimary();
  ast::ExprId ParseSuffix(ast::ExprId base);
  [[gnu::always_inline]] inline ast::ExprId ParseName(std::string_view wanted);
  ast::ExprId ParseTemplateList(ast::Name name);
  ast::ExprId ParseCall(ast::ExprId callee);
  ast::ExprId ParseType();
  [[gnu::cold]] void RefuseOperatorMix(ast::Operator first, ast::Operator second, Span at);
  [[gnu::cold]] void RefuseAccidentalTemplateList(ast::ExprId name);
  [[gnu::cold]] void RefuseDepth();
  [[gnu::always_inline]] ast::ExprId AddExpr(ast::ExprKind kind, ast::ExprId first, Span span,
                                             uint32_t payload = 0, uint8_t detail = 0) {
    return expressions_.Add(
        {kind, detail, ast::Guard::kNone, template_depth_, payload, first, span});
  }

  // Parses `item, item, ...` with an optional last comma, up to the token `close`.
  template <typename ParseItem>
  void ParseCommaList(TokenKind close, ParseItem parse_item) {
    while (!tokens_.At(close)) {
      parse_item();
      if (!tokens_.TakeIf(TokenKind::kComma)) break;
    }
  }

  // A context-dependent name, as its position in `known`.
  template <typename Enum, size_t kCount>
  Enum ParseNameFrom(const NameIndex<kCount>& known, std::string_view wanted) {
    const ast::Name name = tokens_.ExpectName(wanted);
    if (!name.symbol) return {};
    const std::optional<Enum> found = known.template Find<Enum>(tree_.Text(name.symbol));
    if (!found) RefuseUnknownName(name, wanted, known.names());
    return found.value_or(Enum{});
  }

  template <typename Statement>
  Statement* NewStatement(ast::StmtKind kind = Statement::kKind) {
    auto* statement = tree_.arena.New<Statement>();
    statement->kind = kind;
    statement->id = ast::StmtId(tree_.statement_count++);
    return statement;
  }

  template <typename Declaration>
  Declaration* NewDeclaration(ast::DeclKind kind = Declaration::kKind) {
    auto* declaration = tree_.arena.New<Declaration>();
    declaration->kind = kind;
    declaration->id = ast::DeclId(static_cast<uint32_t>(tree_.declarations.size()));

    tree_.declarations.push_back(declaration);
    return declaration;
  }

  TokenCursor tokens_;
  ast::Tree& tree_;
  ast::Expressions& expressions_;
  uint32_t expression_depth_ = 0;
  uint32_t block_depth_ = 0;
  uint8_t template_depth_ = 0;
  // Whether the text that was just skipped may have held attributes of the next declaration.
  bool has_lost_attributes_ = false;

  // The storage of ScratchLists.
  FlatVector<ast::ExprId> scratch_expressions_;
  FlatVector<ast::Attribute> scratch_attributes_;
  FlatVector<ast::Name> scratch_names_;
  FlatVector<const ast::Stmt*> scratch_statements_;
  FlatVector<ast::IfClause> scratch_if_clauses_;
  FlatVector<ast::SwitchClause> scratch_switch_clauses_;
  FlatVector<ast::CaseSelector> scratch_selectors_;
  FlatVector<const ast::Variable*> scratch_parameters_;
  FlatVector<ast::StructMember> scratch_members_;
};

}  // namespace sheen::parser
