#include <utility>
#include <vector>

#include "src/base/foreign_names.h"
#include "src/parser/parser.h"

namespace sheen::parser {
namespace {

using enum TokenKind;
using ast::VariableKind;

}  // namespace

void Parser::ParseModule(Defines& defines) {
  bool directives_allowed = true;
  while (!tokens_.At(kEnd)) {
    const Checkpoint start = Here();
    const uint32_t earlier_faults = tokens_.fault_count();
    const bool has_lost_attributes = std::exchange(has_lost_attributes_, false);
    ast::Decl* global = nullptr;
    if (StartsDirective(tokens_.kind())) {
      if (!directives_allowed) {
        tokens_.Report(tokens_.span(), "a directive must come before every declaration");
      }
      ParseDirective();
    } else {
      if (!tokens_.TakeIf(kSemicolon)) global = ParseGlobal(defines);
      directives_allowed &= tokens_.failed();
    }
    if (tokens_.failed()) global = ReplaceDeclaration(start);
    if (global == nullptr) continue;
    global->is_incomplete = has_lost_attributes || tokens_.fault_count() > earlier_faults;
    tree_.globals.push_back(global);
  }
  tree_.unread.has_tail = tokens_.is_cut();
}

void Parser::ParseDirective() {
  const TokenKind keyword = tokens_.Take().kind();
  if (keyword == kDiagnostic) {
    const ast::DiagnosticControl* control = ParseDiagnosticControl();
    if (!tokens_.failed()) tree_.diagnostic_directives.push_back(control);
  } else {
    do {
      ParseFeatureName(/*is_enable=*/keyword == kEnable);
    } while (tokens_.TakeIf(kComma) && !tokens_.At(kSemicolon));
  }
  tokens_.ExpectSemicolon("';' after the directive");
}

void Parser::ParseFeatureName(bool is_enable) {
  const ast::Name name = tokens_.ExpectName("an extension of WGSL");
  if (!name.symbol) return;
  const std::optional<Feature> feature = kFeatureNames.Find<Feature>(tree_.Text(name.symbol));
  if (!feature) {
    std::vector<std::string_view> fitting;
    for (const std::string_view known : kFeatureNames.names()) {
      if (IsEnableExtension(*kFeatureNames.Find<Feature>(known)) == is_enable) {
        fitting.push_back(known);
      }
    }
    return RefuseUnknownName(name, is_enable ? "an enable extension" : "a language extension",
                             fitting);
  }
  if (IsEnableExtension(*feature) != is_enable) {
    tokens_.Report(name.span,
                   Format(is_enable ? "'$0' is a language extension; write 'requires $0;'"
                                    : "'$0' is an enable extension; write 'enable $0;'",
                          *feature));
  }
  tree_.feature_directives.push_back({*feature, name.span});
}

// Null only after an error.
ast::Decl* Parser::ParseGlobal(Defines& defines) {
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
      tokens_.ExpectSemicolon("';' after the declaration");
      if (!tokens_.failed()) defines.ApplyTo(*variable);
      return variable;
    }
    case kStruct:
      return ParseStruct(begin);
    case kAlias:
      return ParseAlias(begin, defines);
    case kConstAssert:
      return ParseGlobalAssertion(begin);
    case kLet: {
      const Span let = tokens_.span();
      if (auto* error = tokens_.Fail(let, "'let' can only be used in a function")) {
        error->AddFix("write 'const'", {{let, "const"}});
      }
      return nullptr;
    }
    default:
      RefuseForeignGlobal();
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
  if (tokens_.TakeIf(kColon)) {
    variable->type = ParseType();
  } else if (tokens_.At(kIdentifier) && TranslateForeignName(tree_.Text(variable->name.symbol))) {
    RefuseTypeBeforeName(variable->name.span, "");
  }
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

ast::Function* Parser::ParseFunction(ast::Attributes attributes, uint32_t begin,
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

ast::Struct* Parser::ParseStruct(uint32_t begin) {
  auto* structure = NewDeclaration<ast::Struct>();
  tokens_.Skip();
  structure->name = tokens_.ExpectName("the structure's name");
  tokens_.ExpectOpenBrace("'{' after the structure's name");
  if (tokens_.At(kCloseBrace))
    tokens_.Fail(tokens_.span(), "a structure needs at least one member");

  ScratchList<ast::StructMember> members(scratch_members_);
  while (!tokens_.At(kCloseBrace)) {
    const ast::Attributes attributes = ParseAttributes();
    const ast::Name name = tokens_.ExpectName("a member's name");
    tokens_.Expect(kColon, "':' and a type after the member's name");
    members.Add({attributes, name, ParseType()});
    if (!tokens_.TakeIf(kComma) && (tokens_.At(kCloseBrace) || !SupplyMemberComma())) break;
  }
  structure->members = members.CopyTo(tree_.arena);
  structure->span = {begin, tokens_.Expect(kCloseBrace, "',' or '}' after the member")};
  return structure;
}

ast::Alias* Parser::ParseAlias(uint32_t begin, Defines& defines) {
  auto* alias = NewDeclaration<ast::Alias>();
  tokens_.Skip();
  alias->name = tokens_.ExpectName("the alias's name");
  tokens_.Expect(kEqual, "'=' after the alias's name");
  alias->type = ParseType();
  alias->span = tokens_.SpanFrom(begin);
  tokens_.ExpectSemicolon("';' after the declaration");
  if (!tokens_.failed()) defines.ApplyTo(*alias);
  return alias;
}

ast::ConstAssert* Parser::ParseGlobalAssertion(uint32_t begin) {
  auto* assertion = NewDeclaration<ast::ConstAssert>();
  tokens_.Skip();
  assertion->condition = ParseExpression();
  assertion->span = tokens_.SpanFrom(begin);
  tokens_.ExpectSemicolon("';' after the assertion");
  return assertion;
}

}  // namespace sheen::parser
