// What people write out of habit from GLSL, HLSL and C. Each gets one error, with WGSL's spelling.

#include <string>

#include "src/base/foreign_names.h"
#include "src/parser/parser.h"

namespace sheen::parser {

using enum TokenKind;

// Does nothing unless the next tokens are `name =` or `name;`.
void Parser::RefuseTypeBeforeName(Span type, std::string_view keyword) {
  if (!tokens_.At(kIdentifier)) return;
  if (tokens_.next_kind() != kEqual && tokens_.next_kind() != kSemicolon) return;
  const std::string_view written = tree_.sources.Text(type);
  const Span whole{type.begin, tokens_.span().end};
  const std::string mended = Format("$0$1: $2", keyword, tree_.sources.Text(tokens_.span()),
                                    TranslateForeignName(written).value_or(std::string(written)));
  if (auto* error = tokens_.Fail(whole, "in WGSL, the type follows the name that is declared")) {
    error->AddFix(Format("write '$0'", mended), {{whole, mended}});
  }
}

void Parser::RefuseForeignGlobal() {
  if (tokens_.At(kIdentifier) && tokens_.next_kind() == kIdentifier) {
    const Span type = tokens_.SpanOf(tokens_.Take());
    RefuseTypeBeforeName(type, "var<private> ");
    tokens_.Fail(type,
                 tokens_.At(kIdentifier) && tokens_.next_kind() == kOpenParen
                     ? "WGSL declares a function as 'fn name(parameter: type) -> type'"
                     : Format("expected a declaration, found '$0'", tree_.sources.Text(type)));
  }
  tokens_.FailExpecting("a declaration");
}

ast::Stmt* Parser::ParsePrefixIncrement() {
  const Span op = tokens_.span();
  auto* increment = NewStatement<ast::IncrementStmt>();
  increment->op =
      tokens_.Take().kind() == kPlusPlus ? ast::Operator::kAdd : ast::Operator::kSubtract;
  increment->target = ParseUnary();
  const std::string text(tree_.sources.Text(op));
  if (auto* error = tokens_.Report(op, Format("in WGSL, '$0' follows its operand", text))) {
    const uint32_t end = expressions_[increment->target].span.end;
    error->AddFix(Format("write '$0$1'", Quotable(tree_.Text(increment->target)), text),
                  {{op, ""}, {{end, end}, text}});
  }
  return increment;
}

// The spelling of `e.length()` depends on the type of `e`, so that is left to the resolver.
ast::ExprId Parser::ParseMethodCall(ast::ExprId base, ast::Name method) {
  if (tokens_.next_kind() == kCloseParen) {
    tokens_.Skip();
    tokens_.Skip();
  } else {
    tokens_.Fail(method.span, "WGSL has no methods; pass the value as a function's argument");
  }
  return AddExpr(ast::ExprKind::kMember, expressions_[base].first,
                 tokens_.SpanFrom(expressions_[base].span.begin), method.symbol.index(),
                 /*detail=*/1);
}

// Whether another member may follow, though no `,` does.
bool Parser::SupplyMemberComma() {
  if (tokens_.At(kIdentifier) && tokens_.next_kind() == kColon) {
    tokens_.ReportMissing(",", "',' or '}' after the member");
    return true;
  }
  if (!tokens_.At(kSemicolon)) return false;
  const Span semicolon = tokens_.span();
  if (auto* error = tokens_.Report(semicolon, "members are separated by ',', not ';'")) {
    error->AddFix("write ','", {{semicolon, ","}});
  }
  tokens_.Skip();
  return true;
}

}  // namespace sheen::parser
