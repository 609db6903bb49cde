#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "src/ast/declaration.h"
#include "src/ast/expression.h"
#include "src/ast/operator.h"

namespace sheen::parser {

// Runs that mirror another enumeration are in its order, so that converting is an addition.
enum class TokenKind : uint8_t {
  kNone,
  kEnd,
  kInvalid,  // The lexer has reported it.
  kIdentifier,
  kReservedWord,
  kDoubleUnderscoreName,

  // As ast::LiteralKind.
  kBoolLiteral,
  kAbstractIntLiteral,
  kAbstractFloatLiteral,
  kI32Literal,
  kU32Literal,
  kF32Literal,
  kF16Literal,

  // As the binary ast::Operators.
  kPlus,
  kMinus,
  kStar,
  kSlash,
  kPercent,
  kAmpersand,
  kBar,
  kCaret,
  kShiftLeft,
  kShiftRight,
  kEqualEqual,
  kBangEqual,
  kLess,
  kLessEqual,
  kGreater,
  kGreaterEqual,
  kAmpersandAmpersand,
  kBarBar,

  kMinusMinus,
  kPlusPlus,

  // As the binary ast::Operators again.
  kPlusEqual,
  kMinusEqual,
  kStarEqual,
  kSlashEqual,
  kPercentEqual,
  kAmpersandEqual,
  kBarEqual,
  kCaretEqual,
  kShiftLeftEqual,
  kShiftRightEqual,

  kEqual,
  kBang,
  kTilde,
  kArrow,
  kAt,
  kColon,
  kComma,
  kDot,
  kSemicolon,
  kOpenParen,
  kCloseParen,
  kOpenBracket,
  kCloseBracket,
  kOpenBrace,
  kCloseBrace,
  kOpenTemplate,
  kCloseTemplate,
  kUnderscore,

  // The keywords.
  kAlias,
  kBreak,
  kCase,
  kConst,
  kConstAssert,
  kContinue,
  kContinuing,
  kDefault,
  kDiagnostic,
  kDiscard,
  kElse,
  kEnable,
  kFn,
  kFor,
  kIf,
  kLet,
  kLoop,
  kOverride,
  kRequires,
  kReturn,
  kStruct,
  kSwitch,
  kVar,
  kWhile,
};

constexpr bool InRange(TokenKind kind, TokenKind first, TokenKind last) {
  return kind >= first && kind <= last;
}
constexpr bool IsKeyword(TokenKind kind) { return kind >= TokenKind::kAlias; }
constexpr bool IsLiteral(TokenKind kind) {
  return InRange(kind, TokenKind::kBoolLiteral, TokenKind::kF16Literal);
}
constexpr bool IsCompoundAssignment(TokenKind kind) {
  return InRange(kind, TokenKind::kPlusEqual, TokenKind::kShiftRightEqual);
}

constexpr bool StartsDirective(TokenKind kind) {
  return kind == TokenKind::kEnable || kind == TokenKind::kRequires ||
         kind == TokenKind::kDiagnostic;
}
// At module scope.
constexpr bool StartsDeclaration(TokenKind kind) {
  using enum TokenKind;
  return kind == kAt || kind == kVar || kind == kConst || kind == kOverride || kind == kAlias ||
         kind == kConstAssert || kind == kFn || kind == kStruct;
}
// In a function.
constexpr bool StartsVariable(TokenKind kind) {
  return kind == TokenKind::kVar || kind == TokenKind::kLet || kind == TokenKind::kConst;
}

constexpr ast::VariableKind VariableKindOf(TokenKind keyword) {
  if (keyword == TokenKind::kVar) return ast::VariableKind::kVar;
  if (keyword == TokenKind::kLet) return ast::VariableKind::kLet;
  return keyword == TokenKind::kConst ? ast::VariableKind::kConst : ast::VariableKind::kOverride;
}

constexpr ast::LiteralKind LiteralKindOf(TokenKind kind) {
  return static_cast<ast::LiteralKind>(static_cast<int>(kind) -
                                       static_cast<int>(TokenKind::kBoolLiteral));
}

// The operator of a binary operator's token, or of a compound assignment's.
constexpr ast::Operator BinaryOperatorOf(TokenKind kind) {
  const TokenKind first = IsCompoundAssignment(kind) ? TokenKind::kPlusEqual : TokenKind::kPlus;
  return static_cast<ast::Operator>(static_cast<int>(kind) - static_cast<int>(first) +
                                    static_cast<int>(ast::Operator::kAdd));
}
static_assert(BinaryOperatorOf(TokenKind::kBarBar) == ast::Operator::kLogicalOr);
static_assert(BinaryOperatorOf(TokenKind::kShiftRightEqual) == ast::Operator::kShiftRight);

class Token {
 public:
  static constexpr uint32_t kLargestPayload = (1 << 24) - 1;

  constexpr Token() = default;
  // `payload` is an identifier's symbol, and the length of anything else.
  constexpr Token(TokenKind kind, uint32_t offset, uint32_t payload)
      : bits_(static_cast<uint64_t>(kind) | uint64_t{payload} << 8 | uint64_t{offset} << 32) {}

  constexpr TokenKind kind() const { return static_cast<TokenKind>(bits_); }
  constexpr uint32_t offset() const { return static_cast<uint32_t>(bits_ >> 32); }
  constexpr uint32_t length() const { return static_cast<uint32_t>(bits_) >> 8; }
  constexpr Symbol symbol() const { return Symbol(length()); }

  // This token, which is at offset 0, moved to `offset`.
  constexpr Token At(uint32_t offset) const {
    Token moved = *this;
    moved.bits_ |= uint64_t{offset} << 32;
    return moved;
  }

 private:
  uint64_t bits_ = 0;
};

// What a word is: an identifier, a keyword, a boolean, `_`, or a name that is not allowed.
TokenKind ClassifyWord(std::string_view word);
// With `true` and `false`.
std::span<const std::string_view> Keywords();

}  // namespace sheen::parser
