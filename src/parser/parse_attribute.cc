#include <optional>

#include "src/base/spelling.h"
#include "src/parser/parser.h"

namespace sheen::parser {
namespace {

using enum TokenKind;
using ast::AttributeKind;

// An attribute that takes any argument needs at least one.
size_t MostArguments(AttributeKind kind) {
  switch (kind) {
    case AttributeKind::kCompute:
    case AttributeKind::kConst:
    case AttributeKind::kFragment:
    case AttributeKind::kInvariant:
    case AttributeKind::kMustUse:
    case AttributeKind::kVertex:
      return 0;
    case AttributeKind::kBuiltin:
    case AttributeKind::kInterpolate:
      return 2;
    case AttributeKind::kWorkgroupSize:
      return 3;
    default:
      return 1;
  }
}

}  // namespace

ast::Attributes Parser::ParseAttributeList() {
  ScratchList<ast::Attribute> attributes(scratch_attributes_);
  while (tokens_.At(kAt)) attributes.Add(ParseAttribute());
  return ast::Attributes(tree_.arena.New<ast::Attributes::Items>(attributes.CopyTo(tree_.arena)));
}

ast::Attribute Parser::ParseAttribute() {
  const uint32_t begin = tokens_.Take().offset();
  ast::Attribute attribute;
  if (tokens_.TakeIf(kDiagnostic)) {
    attribute.kind = AttributeKind::kDiagnostic;
    attribute.control = ParseDiagnosticControl();
  } else {
    attribute.kind = tokens_.TakeIf(kConst)
                         ? AttributeKind::kConst
                         : ParseNameFrom<AttributeKind>(ast::kAttributeNames, "an attribute");
    ParseAttributeArguments(attribute);
  }
  attribute.span = tokens_.SpanFrom(begin);
  return attribute;
}

void Parser::ParseAttributeArguments(ast::Attribute& attribute) {
  const size_t most = MostArguments(attribute.kind);
  if (most == 0) {
    if (tokens_.At(kOpenParen)) {
      tokens_.Fail(tokens_.span(), Format("@$0 takes no arguments", attribute.kind));
    }
    return;
  }

  const uint32_t begin = tokens_.offset();
  tokens_.Expect(kOpenParen, "'(' and the attribute's arguments");
  if (attribute.kind == AttributeKind::kBuiltin || attribute.kind == AttributeKind::kInterpolate) {
    ScratchList<ast::Name> names(scratch_names_);
    ParseCommaList(kCloseParen, [&] { names.Add(tokens_.ExpectName("a name")); });
    attribute.names = names.CopyTo(tree_.arena);
  } else {
    ScratchList<ast::ExprId> arguments(scratch_expressions_);
    ParseCommaList(kCloseParen, [&] { arguments.Add(ParseExpression()); });
    attribute.arguments = arguments.CopyTo(tree_.arena);
  }
  const uint32_t end = tokens_.Expect(kCloseParen, "',' or ')' after the argument");

  const size_t count = attribute.names.size() + attribute.arguments.size();
  if (count == 0 || count > most) {
    tokens_.Fail({begin, end}, Format("@$0 takes $1$2, but has $3", attribute.kind,
                                      most > 1 ? "1 to " : "", CountOf(most, "argument"), count));
  }
}

const ast::DiagnosticControl* Parser::ParseDiagnosticControl() {
  auto* control = tree_.arena.New<ast::DiagnosticControl>();
  control->span.begin = tokens_.offset();
  tokens_.Expect(kOpenParen, "'(' after 'diagnostic'");
  control->severity = ParseNameFrom<diag::Severity>(ast::kSeverityNames, "a severity");
  tokens_.Expect(kComma, "',' after the severity");
  control->rule = tokens_.ExpectName("the name of a rule");
  if (tokens_.TakeIf(kDot)) {
    control->category = control->rule;
    control->rule = tokens_.ExpectName("the name of a rule");
  }
  tokens_.TakeIf(kComma);
  control->span.end = tokens_.Expect(kCloseParen, "')' after the rule");
  return control;
}

void Parser::RefuseUnknownName(ast::Name name, std::string_view wanted,
                               std::span<const std::string_view> known) {
  const std::string_view text = tree_.Text(name.symbol);
  if (diag::Diagnostic* error = tokens_.Fail(name.span, Format("'$0' is not $1", text, wanted))) {
    SuggestOneOf(known, text, *error, name.span);
  }
}

void Parser::RefuseAttributes(ast::Attributes attributes, std::string_view subject) {
  if (attributes.empty()) return;
  tokens_.Fail(attributes.front().span, Format("$0 cannot have attributes", subject));
}

}  // namespace sheen::parser
