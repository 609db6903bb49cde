#include "src/parser/parse.h"

#include "src/base/limits.h"
#include "src/parser/defines.h"
#include "src/parser/lexer.h"
#include "src/parser/parser.h"

namespace sheen::parser {
namespace {

Tokens AddAndLex(std::string_view name, std::string_view text, ast::Tree& tree,
                 diag::List& diagnostics) {
  // Defines and queries share the offsets of their module, which must not overflow.
  const bool fits = text.size() <= limits::kSourceBytes && tree.sources.limit() < (1U << 31);
  const Source& source = tree.sources.Add(name, fits ? text : "");
  if (fits) return Lex(source, tree, diagnostics);
  diagnostics.Error("too-large"_code, source.span(),
                    "the source is longer than the limit of $0 MiB", limits::kSourceBytes >> 20);
  return Tokens::Unread(source);
}

}  // namespace

void ParseModule(std::string_view name, std::string_view text, std::span<const Define> defines,
                 ast::Tree& tree, diag::List& diagnostics) {
  Tokens tokens = AddAndLex(name, text, tree, diagnostics);
  // Each expression has a token of its own, and few modules have less punctuation than this.
  tree.expressions.Reserve(tokens.list.size() * 3 / 4);
  Defines pending(defines, tree, diagnostics);
  Parser(tokens, tree, diagnostics).ParseModule(pending);
  pending.ReportUnused();
}

ast::ExprId ParseExpression(std::string_view name, std::string_view text, ast::Tree& tree,
                            diag::List& diagnostics) {
  Tokens tokens = AddAndLex(name, text, tree, diagnostics);
  return Parser(tokens, tree, diagnostics).ParseWholeExpression();
}

bool IsIdentifier(std::string_view text) {
  ast::Tree tree;
  diag::List ignored;
  const FlatVector<Token> tokens = AddAndLex("", text, tree, ignored).list;
  return tokens.size() == 2 && tokens[0].kind() == TokenKind::kIdentifier &&
         tree.Text(tokens[0].symbol()) == text;
}

}  // namespace sheen::parser
