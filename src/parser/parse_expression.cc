#include <optional>

#include "src/base/limits.h"
#include "src/parser/parser.h"

namespace sheen::parser {
namespace {

using enum TokenKind;
using ast::ExprId;
using ast::ExprKind;
using ast::Operator;

// Between operands, `--` can only be a subtraction of a negation.
constexpr bool IsBinaryOperator(TokenKind kind) { return InRange(kind, kPlus, kMinusMinus); }
constexpr Operator InfixOperatorOf(TokenKind kind) {
  return BinaryOperatorOf(kind == kMinusMinus ? kMinus : kind);
}

constexpr std::optional<Operator> PrefixOperatorOf(TokenKind kind) {
  switch (kind) {
    case kMinus:
    case kMinusMinus:
      return Operator::kNegate;
    case kAmpersand:
    case kAmpersandAmpersand:
      return Operator::kAddressOf;
    case kBang:
      return Operator::kNot;
    case kTilde:
      return Operator::kComplement;
    case kStar:
      return Operator::kDereference;
    default:
      return std::nullopt;
  }
}

}  // namespace

ExprId Parser::ParseWholeExpression() {
  const Checkpoint start = Here();
  const ExprId expression = ParseExpression();
  if (!tokens_.At(kEnd)) tokens_.FailExpecting("the end of the expression");
  if (!tokens_.failed()) return expression;
  RollBack(start);
  return AddExpr(ExprKind::kError, start.expression, {start.token->offset(), tokens_.offset()});
}

ExprId Parser::ParseExpression() {
  const ExprId first = ParseUnary();
  return IsBinaryOperator(tokens_.kind()) ? ParseOperators(first, 0) : first;
}

// Precedence climbing: a chain is a loop, and recursion only steps to a tighter group.
ExprId Parser::ParseOperators(ExprId left, int least_precedence) {
  std::optional<Operator> previous;
  while (IsBinaryOperator(tokens_.kind())) {
    const Operator op = InfixOperatorOf(tokens_.kind());
    const int precedence = ast::PrecedenceOf(op);
    if (precedence < least_precedence) break;
    const Span op_span = tokens_.span();
    tokens_.At(kMinusMinus) ? tokens_.TakeFirstByte() : tokens_.Skip();
    if (previous && !ast::ChainsInto(*previous, op)) RefuseOperatorMix(*previous, op, op_span);
    if (ast::IsShortCircuit(op)) {
      expressions_.SetGuard(left, op == Operator::kLogicalAnd ? ast::Guard::kAnd : ast::Guard::kOr);
    }

    ExprId right = ParseUnary();
    if (IsBinaryOperator(tokens_.kind()) &&
        ast::PrecedenceOf(InfixOperatorOf(tokens_.kind())) > precedence) {
      right = ParseOperators(right, precedence + 1);
      const Operator inner = expressions_[right].op();
      if (!ast::BindsTighter(inner, op)) RefuseOperatorMix(op, inner, op_span);
    }
    const Span span{expressions_[left].span.begin, expressions_[right].span.end};
    left = AddExpr(ExprKind::kBinary, expressions_[left].first, span, left.index(),
                   static_cast<uint8_t>(op));
    previous = op;
  }
  return left;
}

void Parser::RefuseOperatorMix(Operator first, Operator second, Span at) {
  tokens_.Fail(at, first == second
                       ? Format("'$0' cannot be chained without parentheses", first)
                       : Format("mixing '$0' and '$1' needs parentheses", first, second));
}

ExprId Parser::ParseName(std::string_view wanted) {
  const ast::Name name = tokens_.ExpectName(wanted);
  if (tokens_.At(kOpenTemplate)) return ParseTemplateList(name);
  return AddExpr(ExprKind::kName, expressions_.next_id(), name.span, name.symbol.index());
}

ExprId Parser::ParseType() { return ParseName("a type"); }

// Every nested expression passes through here, so this is where their depth is counted.
ExprId Parser::ParseUnary() {
  if (++expression_depth_ > limits::kExpressionNesting) RefuseDepth();
  ExprId result;
  if (tokens_.At(kIdentifier)) {
    result = ParseName("an expression");
    if (tokens_.At(kOpenParen)) {
      result = ParseCall(result);
    } else if (InRange(tokens_.kind(), kIdentifier, kF16Literal)) [[unlikely]] {
      RefuseAccidentalTemplateList(result);
    }
  } else {
    result = ParsePrimary();
  }
  while (tokens_.At(kDot) || tokens_.At(kOpenBracket)) result = ParseSuffix(result);
  --expression_depth_;
  return result;
}

// In `a < 2 | a > 5`, an operand follows what reads as the name `a<2 | a>`.
void Parser::RefuseAccidentalTemplateList(ExprId name) {
  if (expressions_[name].kind != ExprKind::kTemplatedName || template_depth_ > 0) return;
  tokens_.Fail(
      expressions_[name].span,
      "expected '(' after this template list; to compare, put each comparison in parentheses");
}

void Parser::RefuseDepth() {
  tokens_.Fail(tokens_.span(), Format("expressions are nested deeper than the limit of $0",
                                      limits::kExpressionNesting));
}

ExprId Parser::ParsePrefixed(Operator op) {
  const uint32_t begin = tokens_.offset();
  tokens_.At(kMinusMinus) || tokens_.At(kAmpersandAmpersand) ? tokens_.TakeFirstByte()
                                                             : tokens_.Skip();
  const ast::Expr operand = expressions_[ParseUnary()];
  return AddExpr(ExprKind::kUnary, operand.first, {begin, operand.span.end}, 0,
                 static_cast<uint8_t>(op));
}

// An operand that does not start with a name.
ExprId Parser::ParsePrimary() {
  const ExprId first = expressions_.next_id();
  const uint32_t begin = tokens_.offset();
  if (IsLiteral(tokens_.kind())) {
    const Token literal = tokens_.Take();
    return AddExpr(ExprKind::kLiteral, first, {begin, begin + literal.length()}, 0,
                   static_cast<uint8_t>(LiteralKindOf(literal.kind())));
  }
  if (!tokens_.TakeIf(kOpenParen)) {
    const std::optional<Operator> op = PrefixOperatorOf(tokens_.kind());
    return op ? ParsePrefixed(*op) : ParseName("an expression");
  }
  ParseExpression();
  return AddExpr(ExprKind::kParenthesized, first, {begin, tokens_.Expect(kCloseParen, "')'")});
}

ExprId Parser::ParseSuffix(ExprId base) {
  const ExprId first = expressions_[base].first;
  const uint32_t begin = expressions_[base].span.begin;
  if (tokens_.Take().kind() == kDot) {
    const ast::Name member = tokens_.ExpectName("a member or a swizzle after '.'");
    if (tokens_.At(kOpenParen)) return ParseMethodCall(base, member);
    return AddExpr(ExprKind::kMember, first, {begin, member.span.end}, member.symbol.index());
  }
  ParseExpression();
  const uint32_t end = tokens_.Expect(kCloseBracket, "']' after the index");
  return AddExpr(ExprKind::kIndex, first, {begin, end}, base.index());
}

ExprId Parser::ParseTemplateList(ast::Name name) {
  const ExprId first = expressions_.next_id();
  ScratchList<ExprId> arguments(scratch_expressions_);
  tokens_.Skip();
  if (tokens_.At(kCloseTemplate)) tokens_.FailExpecting("a template argument");
  ++template_depth_;
  ParseCommaList(kCloseTemplate, [&] { arguments.Add(ParseExpression()); });
  --template_depth_;
  const uint32_t end = tokens_.Expect(kCloseTemplate, "',' or '>' after the template argument");
  return AddExpr(ExprKind::kTemplatedName, first, {name.span.begin, end},
                 expressions_.AddList(name.symbol.index(), arguments.items()));
}

ExprId Parser::ParseCall(ExprId callee) {
  ScratchList<ExprId> arguments(scratch_expressions_);
  tokens_.Skip();
  ParseCommaList(kCloseParen, [&] { arguments.Add(ParseExpression()); });
  const uint32_t end = tokens_.Expect(kCloseParen, "',' or ')' after the argument");
  return AddExpr(ExprKind::kCall, expressions_[callee].first,
                 {expressions_[callee].span.begin, end},
                 expressions_.AddList(callee.index(), arguments.items()));
}

}  // namespace sheen::parser
