#include "src/parser/parse.h"

#include "src/base/limits.h"
#include "src/base/spelling.h"
#include "src/parser/lexer.h"
#include "src/parser/parser.h"

namespace sheen::parser {
namespace {

// Empty after an error.
FlatVector<Token> AddAndLex(std::string_view name, std::string_view text, ast::Tree& tree,
                            diag::List& diagnostics) {
  // Defines and queries share the offsets of their module, which must not overflow.
  const bool fits = text.size() <= limits::kSourceBytes && tree.sources.limit() < (1U << 31);
  const Source& source = tree.sources.Add(name, fits ? text : "");
  if (fits) return Lex(source, tree, diagnostics);
  diagnostics.Error("too-large"_code, source.span(),
                    "the source is longer than the limit of $0 MiB", limits::kSourceBytes >> 20);
  return {};
}

void ApplyDefine(const Define& define, ast::Tree& tree, diag::List& diagnostics) {
  const uint32_t begin = tree.sources.limit();
  const ast::ExprId expression =
      ParseExpression(Format("<define $0>", define.name), define.expression, tree, diagnostics);

  SpellingGuess guess(define.name);
  for (const ast::Decl* global : tree.globals) {
    const auto* variable = global->TryAs<ast::Variable>();
    if (variable == nullptr) continue;
    const std::string_view name = tree.Text(variable->name.symbol);
    const bool is_const = variable->variable_kind == ast::VariableKind::kConst;
    if (is_const) guess.Consider(name);
    if (name != define.name) continue;
    if (is_const) {
      // The tree is still ours to change, though it hands out its nodes as const.
      const_cast<ast::Variable*>(variable)->initializer = expression;
    } else {
      diagnostics.Error("bad-define"_code, variable->name.span,
                        "cannot define '$0': it is declared with '$1', not 'const'", name,
                        variable->variable_kind);
    }
    return;
  }
  guess.Suggest(diagnostics.Error("bad-define"_code, {begin, begin},
                                  "cannot define '$0': the module has no 'const' of that name",
                                  define.name));
}

}  // namespace

void ParseModule(std::string_view name, std::string_view text, std::span<const Define> defines,
                 ast::Tree& tree, diag::List& diagnostics) {
  const uint32_t earlier_errors = diagnostics.error_count();
  FlatVector<Token> tokens = AddAndLex(name, text, tree, diagnostics);
  if (tokens.empty()) return;
  // Each expression has a token of its own, and few modules have less punctuation than this.
  tree.expressions.Reserve(tokens.size() * 3 / 4);
  Parser(tokens, tree, diagnostics).ParseModule();
  if (diagnostics.error_count() > earlier_errors) return;
  for (const Define& define : defines) ApplyDefine(define, tree, diagnostics);
}

ast::ExprId ParseExpression(std::string_view name, std::string_view text, ast::Tree& tree,
                            diag::List& diagnostics) {
  FlatVector<Token> tokens = AddAndLex(name, text, tree, diagnostics);
  return tokens.empty() ? ast::ExprId() : Parser(tokens, tree, diagnostics).ParseWholeExpression();
}

bool IsIdentifier(std::string_view text) {
  ast::Tree tree;
  diag::List ignored;
  const FlatVector<Token> tokens = AddAndLex("", text, tree, ignored);
  return tokens.size() == 2 && tokens[0].kind() == TokenKind::kIdentifier &&
         tree.Text(tokens[0].symbol()) == text;
}

}  // namespace sheen::parser
