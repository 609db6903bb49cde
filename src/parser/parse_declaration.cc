#include "src/parser/parser.h"

namespace sheen::parser {
namespace {

using enum TokenKind;
using ast::VariableKind;

bool StartsDirective(TokenKind kind) {
  return kind == kEnable || kind == kRequires || kind == kDiagnostic;
}

VariableKind VariableKindOf(TokenKind keyword) {
  if (keyword == kVar) return VariableKind::kVar;
  if (keyword == kLet) return VariableKind::kLet;
  return keyword == kConst ? VariableKind::kConst : VariableKind::kOverride;
}

}  // namespace

void Parser::ParseModule() {
  bool directives_allowed = true;
  while (!tokens_.At(kEnd)) {
    const TokenCursor::Position start = tokens_.position();
    if (StartsDirective(tokens_.kind())) {
      if (directives_allowed) {
        ParseDirective();
      } else {
        tokens_.Fail(tokens_.span(), "a directive must come before every declaration");
      }
    } else {
      directives_allowed = false;
      if (!tokens_.TakeIf(kSemicolon)) tree_.globals.push_back(ParseGlobal());
    }
    if (tokens_.failed()) tokens_.RecoverAfterDeclaration(start);
  }
}

void Parser::ParseDirective() {
  const TokenKind keyword = tokens_.Take().kind();
  if (keyword == kDiagnostic) {
    tree_.diagnostic_directives.push_back(ParseDiagnosticControl());
  } else {
    do {
      ParseFeatureName(/*is_enable=*/keyword == kEnable);
    } while (tokens_.TakeIf(kComma) && !tokens_.At(kSemicolon));
  }
  tokens_.Expect(kSemicolon, "';' after the directive");
}

void Parser::ParseFeatureName(bool is_enable) {
  const Span span = tokens_.span();
  const auto feature = ParseNameFrom<Feature>(kFeatureNames, "an extension of WGSL");
  if (IsEnableExtension(feature) != is_enable) {
    tokens_.Fail(span, Format(is_enable ? "'$0' is a language extension; write 'requires $0;'"
                                        : "'$0' is an enable extension; write 'enable $0;'",
                              feature));
  }
  tree_.feature_directives.push_back({feature, span});
}

// Null only after an error.
const ast::Decl* Parser::ParseGlobal() {
  const uint32_t begin = tokens_.offset();
  const ast::ExprId first_expression = expressions_.next_id();
  const ast::Attributes attributes = ParseAttributes();
  const TokenKind keyword = tokens_.kind();
  if (keyword == kFn) return ParseFunction(attributes, begin, first_expression);
  if (keyword == kConst || keyword == kStruct || keyword == kAlias || keyword == kConstAssert) {
    if (!attributes.empty()) {
      RefuseAttributes(attributes, Format("'$0'", tree_.sources.Text(tokens_.span())));
    }
  }

  switch (tokens_.kind()) {
    case kVar:
    case kConst:
    case kOverride: {
      ast::Variable* variable = ParseVariable(attributes, begin);
      variable->at_module_scope = true;
      tokens_.Expect(kSemicolon, "';' after the declaration");
      return variable;
    }
    case kStruct:
      return ParseStruct(begin);
    case kAlias:
      return ParseAlias(begin);
    case kConstAssert:
      return ParseGlobalAssertion(begin);
    case kLet:
      tokens_.Fail(tokens_.span(), "'let' can only be used in a function; use 'const' here");
      return nullptr;
    default:
      tokens_.FailExpecting("a declaration");
      return nullptr;
  }
}

// Up to the semicolon.
ast::Variable* Parser::ParseVariable(ast::Attributes attributes, uint32_t begin) {
  auto* variable = NewDeclaration<ast::Variable>();
  variable->attributes = attributes;
  const VariableKind kind = variable->variable_kind = VariableKindOf(tokens_.Take().kind());
  if (kind == VariableKind::kVar && tokens_.TakeIf(kOpenTemplate)) {
    ParseVariableTemplateList(*variable);
  }
  variable->name = tokens_.ExpectName("a name");
  if (tokens_.TakeIf(kColon)) variable->type = ParseType();
  if (tokens_.TakeIf(kEqual)) {
    variable->initializer = ParseExpression();
  } else if (kind == VariableKind::kConst || kind == VariableKind::kLet) {
    tokens_.FailExpecting("'=' and an initialiser");
  }
  variable->span = tokens_.SpanFrom(begin);
  return variable;
}

void Parser::ParseVariableTemplateList(ast::Variable& variable) {
  variable.address_space = ParseExpression();
  if (tokens_.TakeIf(kComma) && !tokens_.At(kCloseTemplate)) {
    variable.access = ParseExpression();
    tokens_.TakeIf(kComma);
  }
  tokens_.Expect(kCloseTemplate, "'>' after the address space and access mode");
}

const ast::Function* Parser::ParseFunction(ast::Attributes attributes, uint32_t begin,
                                           ast::ExprId first) {
  auto* function = NewDeclaration<ast::Function>();
  function->attributes = attributes;
  tokens_.Skip();
  function->name = tokens_.ExpectName("the function's name");

  tokens_.Expect(kOpenParen, "'(' after the function's name");
  ScratchList<const ast::Variable*> parameters(scratch_parameters_);
  ParseCommaList(kCloseParen, [&] { parameters.Add(ParseParameter()); });
  function->parameters = parameters.CopyTo(tree_.arena);
  tokens_.Expect(kCloseParen, "',' or ')' after the parameter");

  if (tokens_.TakeIf(kArrow)) {
    function->return_attributes = ParseAttributes();
    function->return_type = ParseType();
  }
  function->body = ParseBlock();
  function->expressions = {first, expressions_.next_id()};
  function->span = tokens_.SpanFrom(begin);
  return function;
}

const ast::Variable* Parser::ParseParameter() {
  const uint32_t begin = tokens_.offset();
  auto* parameter = NewDeclaration<ast::Variable>();
  parameter->attributes = ParseAttributes();
  parameter->variable_kind = VariableKind::kParameter;
  parameter->name = tokens_.ExpectName("a parameter's name");
  tokens_.Expect(kColon, "':' and a type after the parameter's name");
  parameter->type = ParseType();
  parameter->span = tokens_.SpanFrom(begin);
  return parameter;
}

const ast::Struct* Parser::ParseStruct(uint32_t begin) {
  auto* structure = NewDeclaration<ast::Struct>();
  tokens_.Skip();
  structure->name = tokens_.ExpectName("the structure's name");
  tokens_.Expect(kOpenBrace, "'{' after the structure's name");
  if (tokens_.At(kCloseBrace))
    tokens_.Fail(tokens_.span(), "a structure needs at least one member");

  ScratchList<ast::StructMember> members(scratch_members_);
  ParseCommaList(kCloseBrace, [&] {
    const ast::Attributes attributes = ParseAttributes();
    const ast::Name name = tokens_.ExpectName("a member's name");
    tokens_.Expect(kColon, "':' and a type after the member's name");
    members.Add({attributes, name, ParseType()});
  });
  structure->members = members.CopyTo(tree_.arena);
  structure->span = {begin, tokens_.Expect(kCloseBrace, "',' or '}' after the member")};
  return structure;
}

const ast::Alias* Parser::ParseAlias(uint32_t begin) {
  auto* alias = NewDeclaration<ast::Alias>();
  tokens_.Skip();
  alias->name = tokens_.ExpectName("the alias's name");
  tokens_.Expect(kEqual, "'=' after the alias's name");
  alias->type = ParseType();
  alias->span = tokens_.SpanFrom(begin);
  tokens_.Expect(kSemicolon, "';' after the declaration");
  return alias;
}

const ast::ConstAssert* Parser::ParseGlobalAssertion(uint32_t begin) {
  auto* assertion = NewDeclaration<ast::ConstAssert>();
  tokens_.Skip();
  assertion->condition = ParseExpression();
  assertion->span = tokens_.SpanFrom(begin);
  tokens_.Expect(kSemicolon, "';' after the assertion");
  return assertion;
}

}  // namespace sheen::parser
