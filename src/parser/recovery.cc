// After a syntax error, the statement or declaration that holds it becomes an error node, and
// nothing else of it stays in the tree.

#include <algorithm>

#include "src/parser/parser.h"

namespace sheen::parser {
namespace {

using enum TokenKind;

bool IsDeclaringKeyword(Token token) {
  return token.kind() == kLet || (StartsDeclaration(token.kind()) && token.kind() != kAt);
}

// The tokens outside any block, from the first to the one before a `{`.
std::span<const Token> HeadOf(std::span<const Token> tokens) {
  return {tokens.begin(), std::ranges::find(tokens, kOpenBrace, &Token::kind)};
}

// What follows the keyword of a declaration, and its template list if it has one.
std::span<const Token> AfterKeyword(std::span<const Token> declaration) {
  std::span<const Token> rest = declaration.subspan(1);
  if (rest.empty() || rest.front().kind() != kOpenTemplate) return rest;
  const auto close = std::ranges::find(rest, kCloseTemplate, &Token::kind);
  return {close == rest.end() ? close : close + 1, rest.end()};
}

}  // namespace

void Parser::RollBack(Checkpoint start) {
  expressions_.DropFrom(start.expression);
  tree_.declarations.resize(start.declaration_count);
}

// Gives the name that the tokens declare, if that is plain. If not, any name among them may be the
// one, so the resolver is told not to miss those.
ast::Name Parser::NoteSkipped(std::span<const Token> skipped) {
  const std::span<const Token> head = HeadOf(skipped);
  const auto keyword = std::ranges::find_if(head, IsDeclaringKeyword);
  if (keyword != head.end() && keyword->kind() != kConstAssert) {
    const std::span<const Token> rest = AfterKeyword({keyword, head.end()});
    const auto is_name = [&](size_t i) { return i < rest.size() && rest[i].kind() == kIdentifier; };
    if (is_name(0) && !is_name(1)) return {rest[0].symbol(), tokens_.SpanOf(rest[0])};
    if (!is_name(0)) ++tree_.unread.nameless_declarations;
  }
  tree_.unread.names.resize(tree_.symbols.size());
  for (const Token token : head) {
    if (token.kind() == kIdentifier) tree_.unread.names[token.symbol().index()] = true;
  }
  return {};
}

const ast::Stmt* Parser::ReplaceStatement(Checkpoint start, TokenCursor::Position first_of_block) {
  RollBack(start);
  const ast::Name name = NoteSkipped(tokens_.RecoverAfterStatement(start.token, first_of_block));
  const Span span = tokens_.SpanFrom(start.token->offset());
  if (!name.symbol || !StartsVariable(start.token->kind())) {
    auto* error = NewStatement<ast::Stmt>(ast::StmtKind::kError);
    error->span = span;
    return error;
  }
  auto* variable = NewDeclaration<ast::Variable>();
  variable->variable_kind = VariableKindOf(start.token->kind());
  variable->name = name;
  variable->initializer =
      AddExpr(ast::ExprKind::kError, start.expression, {name.span.end, span.end});
  auto* statement = NewStatement<ast::DeclareStmt>();
  statement->variable = variable;
  statement->span = variable->span = span;
  return statement;
}

ast::Decl* Parser::ReplaceDeclaration(Checkpoint start) {
  RollBack(start);
  const std::span<const Token> skipped = tokens_.RecoverAfterDeclaration(start.token);
  const bool is_declaration = std::ranges::any_of(skipped, IsDeclaringKeyword);
  const TokenKind last = skipped.back().kind();
  has_lost_attributes_ = !is_declaration && last != kSemicolon && last != kCloseBrace;
  tree_.unread.has_directive |=
      StartsDirective(start.token->kind()) || (!is_declaration && tree_.globals.empty());

  auto* error = NewDeclaration<ast::Decl>(ast::DeclKind::kError);
  error->name = NoteSkipped(skipped);
  error->span = tokens_.SpanFrom(start.token->offset());
  return error;
}

}  // namespace sheen::parser
