#include "src/base/limits.h"
#include "src/parser/parser.h"

namespace sheen::parser {
namespace {

using enum TokenKind;

bool StartsUpdateOrCall(TokenKind kind) {
  return kind == kIdentifier || kind == kUnderscore || kind == kOpenParen || kind == kStar ||
         kind == kAmpersand || kind == kAmpersandAmpersand;
}

}  // namespace

ast::Block* Parser::ParseBlock(ast::Attributes attributes, BlockKind kind,
                               const ast::Block** continuing) {
  auto* block = NewStatement<ast::Block>();
  block->attributes = attributes;
  block->span.begin = attributes.empty() ? tokens_.offset() : attributes.front().span.begin;
  if (++block_depth_ > limits::kBlockNesting) {
    tokens_.Fail(tokens_.span(),
                 Format("blocks are nested deeper than the limit of $0", limits::kBlockNesting));
  }
  tokens_.ExpectOpenBrace("'{'");
  const TokenCursor::Position first = tokens_.position();

  ScratchList<const ast::Stmt*> statements(scratch_statements_);
  while (!AtEndOfStatements(kind, first)) {
    if (tokens_.TakeIf(kSemicolon)) continue;
    const Checkpoint start = Here();
    const ast::Stmt* statement = ParseStatement();
    statements.Add(tokens_.failed() ? ReplaceStatement(start, first) : statement);
  }

  std::string_view wanted = "'}'";
  if (tokens_.TakeIf(kContinuing)) {
    *continuing = ParseBlock(ParseAttributes(), BlockKind::kContinuing);
    wanted = "'}', as 'continuing' comes last in a loop";
  } else if (tokens_.At(kBreak)) {
    statements.Add(ParseBreakIf());
    wanted = "'}', as 'break if' comes last in a continuing block";
  }
  block->span.end = tokens_.ExpectCloseBrace(first, wanted);
  block->statements = statements.CopyTo(tree_.arena);
  --block_depth_;
  return block;
}

bool Parser::AtEndOfStatements(BlockKind kind, TokenCursor::Position first) {
  while (tokens_.At(kCloseBrace)) {
    if (block_depth_ > 1 || !tokens_.SkipExtraBrace()) return true;
  }
  if (tokens_.At(kEnd) || tokens_.AtMissingBrace(first)) return true;
  if (kind == BlockKind::kLoopBody) return tokens_.At(kContinuing);
  return kind == BlockKind::kContinuing && tokens_.At(kBreak) && tokens_.next_kind() == kIf;
}

// Null only after an error.
const ast::Stmt* Parser::ParseStatement() {
  const uint32_t begin = tokens_.offset();
  const ast::Attributes attributes = ParseAttributes();
  ast::Stmt* statement = nullptr;
  if (!StartsUpdateOrCall(tokens_.kind())) statement = ParseStatementWithBlocks(attributes);
  if (statement == nullptr) {
    RefuseAttributes(attributes, "this statement");
    statement = ParseSimpleStatement();
    tokens_.ExpectSemicolon("';' after the statement");
  }
  if (statement != nullptr) statement->span = tokens_.SpanFrom(begin);
  return statement;
}

// Null if the statement is of another kind.
ast::Stmt* Parser::ParseStatementWithBlocks(ast::Attributes attributes) {
  switch (tokens_.kind()) {
    case kOpenBrace:
      return ParseBlock(attributes, BlockKind::kPlain);
    case kIf:
      return ParseIf(attributes);
    case kSwitch:
      return ParseSwitch(attributes);
    case kLoop:
      return ParseLoop(attributes);
    case kFor:
      return ParseFor(attributes);
    case kWhile:
      return ParseWhile(attributes);
    default:
      return nullptr;
  }
}

// A statement that ends with a semicolon, up to that semicolon.
ast::Stmt* Parser::ParseSimpleStatement() {
  if (StartsVariable(tokens_.kind())) return ParseDeclareStatement();
  switch (tokens_.kind()) {
    case kReturn:
      return ParseReturn();
    case kBreak:
      if (tokens_.next_kind() != kIf) return ParseKeywordStatement(ast::StmtKind::kBreak);
      tokens_.Fail(tokens_.span(), "'break if' can only come last in a continuing block");
      return nullptr;
    case kContinue:
      return ParseKeywordStatement(ast::StmtKind::kContinue);
    case kDiscard:
      return ParseKeywordStatement(ast::StmtKind::kDiscard);
    case kConstAssert: {
      auto* assertion = NewStatement<ast::ConstAssertStmt>();
      tokens_.Skip();
      assertion->condition = ParseExpression();
      return assertion;
    }
    default:
      return ParseUpdateOrCall();
  }
}

ast::Stmt* Parser::ParseDeclareStatement() {
  auto* statement = NewStatement<ast::DeclareStmt>();
  statement->variable = ParseVariable({}, tokens_.offset());
  return statement;
}

// Reads the target as any unary expression. Those that the grammar excludes are not references, and
// the resolver can say so better.
ast::Stmt* Parser::ParseUpdateOrCall() {
  if (!StartsUpdateOrCall(tokens_.kind())) {
    if (tokens_.At(kPlusPlus) || tokens_.At(kMinusMinus)) return ParsePrefixIncrement();
    tokens_.FailExpectingStatement();
    return nullptr;
  }
  const ast::ExprId target = tokens_.TakeIf(kUnderscore) ? ast::ExprId() : ParseUnary();
  const TokenKind kind = tokens_.kind();

  if (kind == kEqual || (target && IsCompoundAssignment(kind))) {
    auto* assignment = NewStatement<ast::AssignStmt>();
    tokens_.Skip();
    assignment->target = target;
    assignment->value = ParseExpression();
    if (kind != kEqual) assignment->op = BinaryOperatorOf(kind);
    return assignment;
  }
  if (target && (kind == kPlusPlus || kind == kMinusMinus)) {
    auto* increment = NewStatement<ast::IncrementStmt>();
    tokens_.Skip();
    increment->target = target;
    increment->op = kind == kPlusPlus ? ast::Operator::kAdd : ast::Operator::kSubtract;
    return increment;
  }
  if (target && expressions_[target].kind == ast::ExprKind::kCall) {
    auto* call = NewStatement<ast::CallStmt>();
    call->call = target;
    return call;
  }
  if (target && ast::IsName(expressions_[target].kind)) {
    RefuseTypeBeforeName(expressions_[target].span, "var ");
  }
  tokens_.FailExpecting(target ? "an assignment or a call" : "'=' after '_'");
  return nullptr;
}

ast::Stmt* Parser::ParseKeywordStatement(ast::StmtKind kind) {
  tokens_.Skip();
  return NewStatement<ast::Stmt>(kind);
}

ast::Stmt* Parser::ParseReturn() {
  auto* statement = NewStatement<ast::ReturnStmt>();
  tokens_.Skip();
  if (!tokens_.At(kSemicolon) && !tokens_.At(kCloseBrace)) statement->value = ParseExpression();
  return statement;
}

const ast::Stmt* Parser::ParseBreakIf() {
  auto* statement = NewStatement<ast::BreakIfStmt>();
  statement->span.begin = tokens_.Take().offset();
  tokens_.Skip();
  statement->condition = ParseExpression();
  statement->span.end = tokens_.ExpectSemicolon("';' after the statement");
  return statement;
}

ast::Stmt* Parser::ParseIf(ast::Attributes attributes) {
  auto* statement = NewStatement<ast::IfStmt>();
  statement->attributes = attributes;
  ScratchList<ast::IfClause> clauses(scratch_if_clauses_);
  while (tokens_.TakeIf(kIf)) {
    clauses.Add({ParseExpression(), ParseBlock()});
    if (!tokens_.TakeIf(kElse)) break;
    if (!tokens_.At(kIf)) {
      statement->otherwise = ParseBlock();
      break;
    }
  }
  statement->clauses = clauses.CopyTo(tree_.arena);
  return statement;
}

ast::Stmt* Parser::ParseSwitch(ast::Attributes attributes) {
  auto* statement = NewStatement<ast::SwitchStmt>();
  statement->attributes = attributes;
  tokens_.Skip();
  statement->selector = ParseExpression();
  statement->body_attributes = ParseAttributes();
  tokens_.ExpectOpenBrace("'{' after the selector");
  ScratchList<ast::SwitchClause> clauses(scratch_switch_clauses_);
  do {
    clauses.Add(ParseSwitchClause());
  } while (!tokens_.At(kCloseBrace) && !tokens_.At(kEnd));
  tokens_.Expect(kCloseBrace, "'}' after the last case");
  statement->clauses = clauses.CopyTo(tree_.arena);
  return statement;
}

ast::SwitchClause Parser::ParseSwitchClause() {
  ScratchList<ast::CaseSelector> selectors(scratch_selectors_);
  const auto parse_selector = [&] {
    const uint32_t begin = tokens_.offset();
    const ast::ExprId value = tokens_.TakeIf(kDefault) ? ast::ExprId() : ParseExpression();
    selectors.Add({value, tokens_.SpanFrom(begin)});
  };
  if (tokens_.At(kDefault)) {
    parse_selector();
  } else {
    tokens_.Expect(kCase, "'case' or 'default'");
    do {
      parse_selector();
    } while (tokens_.TakeIf(kComma) && !tokens_.At(kColon) && !tokens_.At(kOpenBrace) &&
             !tokens_.At(kAt));
  }
  tokens_.TakeIf(kColon);
  return {selectors.CopyTo(tree_.arena), ParseBlock()};
}

ast::Stmt* Parser::ParseLoop(ast::Attributes attributes) {
  auto* statement = NewStatement<ast::LoopStmt>();
  statement->attributes = attributes;
  tokens_.Skip();
  statement->body = ParseBlock(ParseAttributes(), BlockKind::kLoopBody, &statement->continuing);
  return statement;
}

ast::Stmt* Parser::ParseFor(ast::Attributes attributes) {
  auto* statement = NewStatement<ast::ForStmt>();
  statement->attributes = attributes;
  const auto parse_part = [&](bool may_declare) {
    const uint32_t begin = tokens_.offset();
    ast::Stmt* part = may_declare && StartsVariable(tokens_.kind()) ? ParseDeclareStatement()
                                                                    : ParseUpdateOrCall();
    if (part != nullptr) part->span = tokens_.SpanFrom(begin);
    return part;
  };
  tokens_.Skip();
  tokens_.Expect(kOpenParen, "'(' after 'for'");
  if (!tokens_.At(kSemicolon)) statement->initializer = parse_part(/*may_declare=*/true);
  tokens_.Expect(kSemicolon, "';' after the loop's initialiser");
  if (!tokens_.At(kSemicolon)) statement->condition = ParseExpression();
  tokens_.Expect(kSemicolon, "';' after the loop's condition");
  if (!tokens_.At(kCloseParen)) statement->update = parse_part(/*may_declare=*/false);
  tokens_.Expect(kCloseParen, "')' after the loop's update");
  statement->body = ParseBlock();
  return statement;
}

ast::Stmt* Parser::ParseWhile(ast::Attributes attributes) {
  auto* statement = NewStatement<ast::WhileStmt>();
  statement->attributes = attributes;
  tokens_.Skip();
  statement->condition = ParseExpression();
  statement->body = ParseBlock();
  return statement;
}

}  // namespace sheen::parser
