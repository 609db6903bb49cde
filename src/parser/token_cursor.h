#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/ast/attribute.h"
#include "src/ast/tree.h"
#include "src/base/diagnostics.h"
#include "src/parser/lexer.h"
#include "src/parser/token.h"

namespace sheen::parser {

// The parser's place in the tokens. After a syntax error it shows only the end of the text, so that
// every loop of the parser stops by itself and no call needs checking, until a Recover function
// finds a place to go on from. Where it is plain what is missing, it reports that and just goes on.
class TokenCursor {
 public:
  using Position = const Token*;

  TokenCursor(Tokens& tokens, const ast::Tree& tree, diag::List& diagnostics)
      : at_(tokens.list.data()),
        tokens_(tokens.list),
        source_(tree.sources.Find(at_->offset())),
        is_cut_(tokens.is_cut),
        tree_(tree),
        diagnostics_(diagnostics) {}

  TokenKind kind() const { return at_->kind(); }
  // Not at the end of the text.
  TokenKind next_kind() const { return at_[1].kind(); }
  bool At(TokenKind wanted) const { return kind() == wanted; }
  Position position() const { return at_; }
  uint32_t offset() const { return at_->offset(); }
  Span span() const { return SpanOf(*at_); }
  // From `begin` to the end of the last token taken.
  Span SpanFrom(uint32_t begin) const {
    return {begin, at_ == tokens_.data() ? begin : SpanOf(at_[-1]).end};
  }

  // Not at the end of the text.
  Token Take() { return *at_++; }
  void Skip() { ++at_; }
  bool TakeIf(TokenKind wanted) {
    if (!At(wanted)) return false;
    ++at_;
    return true;
  }
  // Takes one half of `--` or `&&`, where the grammar has no use for the pair.
  void TakeFirstByte() {
    const TokenKind half = At(TokenKind::kMinusMinus) ? TokenKind::kMinus : TokenKind::kAmpersand;
    *at_ = Token(half, offset() + 1, 1);
  }

  // `wanted` describes the token for an error, as in "')' after the arguments". Returns the end of
  // a token of one byte.
  uint32_t Expect(TokenKind expected, std::string_view wanted) {
    if (At(expected)) [[likely]] {
      return Take().offset() + 1;
    }
    FailExpecting(wanted, /*after_previous=*/expected == TokenKind::kSemicolon);
    return offset();
  }
  // The `;` of a statement, a declaration or a directive.
  uint32_t ExpectSemicolon(std::string_view wanted) {
    return At(TokenKind::kSemicolon) ? Take().offset() + 1 : SupplySemicolon(wanted);
  }
  void ExpectOpenBrace(std::string_view wanted) {
    if (!TakeIf(TokenKind::kOpenBrace)) SupplyOpenBrace(wanted);
  }
  // Of a block whose first token is `first`.
  uint32_t ExpectCloseBrace(Position first, std::string_view wanted) {
    return At(TokenKind::kCloseBrace) ? Take().offset() + 1 : SupplyCloseBrace(first, wanted);
  }
  // At the `}` that would end a function: skips it, if statements follow and the text has one too
  // many.
  bool SkipExtraBrace() { return !StartsGlobalOrEnds(at_ + 1) && SkipUnpairedBrace(); }
  // Whether the block whose first token is `first` lacks a `}` here.
  bool AtMissingBrace(Position first) {
    return MayFollowBlock(kind()) && IsOutsideBlock(at_, first);
  }
  [[gnu::always_inline]] ast::Name ExpectName(std::string_view wanted) {
    if (At(TokenKind::kIdentifier)) [[likely]] {
      const Span name_span = span();
      return {Take().symbol(), name_span};
    }
    FailExpectingName(wanted);
    return {};
  }

  bool failed() const { return failed_at_ != nullptr; }
  // How many syntax errors have been met.
  uint32_t fault_count() const { return fault_count_; }
  // Reports, unless an error awaits recovery or the lexer has spoken. Gives the diagnostic if it
  // did.
  [[gnu::cold]] diag::Diagnostic* Report(Span at, std::string_view message);
  // The same, and stops.
  [[gnu::cold]] diag::Diagnostic* Fail(Span at, std::string_view message);
  // Reports that `text` is missing after the last token taken.
  [[gnu::cold]] void ReportMissing(std::string_view text, std::string_view wanted);
  [[gnu::cold]] void FailExpecting(std::string_view wanted, bool after_previous = false);
  [[gnu::cold]] void FailExpectingName(std::string_view wanted);
  [[gnu::cold]] void FailExpectingStatement();

  // Each moves past the failed construct that began at `start`, and gives its tokens. After too
  // many errors, that is the rest of the text.
  std::span<const Token> RecoverAfterStatement(Position start, Position first_of_block);
  std::span<const Token> RecoverAfterDeclaration(Position start);

  Span SpanOf(Token token) const {
    const size_t length =
        token.kind() == TokenKind::kIdentifier ? tree_.Text(token.symbol()).size() : token.length();
    return {token.offset(), token.offset() + static_cast<uint32_t>(length)};
  }
  bool is_cut() const { return is_cut_; }

 private:
  static constexpr bool MayFollowBlock(TokenKind kind) {
    using enum TokenKind;
    return StartsDeclaration(kind) || kind == kElse || kind == kCase || kind == kDefault;
  }
  bool StartsGlobalOrEnds(Position token) const {
    const TokenKind kind = token->kind();
    if (kind == TokenKind::kVar || kind == TokenKind::kConst) return IsInFirstColumn(token);
    return kind == TokenKind::kEnd || StartsDeclaration(kind);
  }
  [[gnu::cold]] bool SkipUnpairedBrace();
  [[gnu::cold]] uint32_t SupplySemicolon(std::string_view wanted);
  [[gnu::cold]] void SupplyOpenBrace(std::string_view wanted);
  [[gnu::cold]] uint32_t SupplyCloseBrace(Position first, std::string_view wanted);
  bool IsOutsideBlock(Position token, Position first);
  bool IsInFirstColumn(Position token) const;
  // How many more `{` than `}` the text has, but for those that have been supplied.
  int& UnclosedBraces();
  std::string DescribeToken() const;
  void Stop();
  std::span<const Token> ResumeAt(Position start, Position end);

  Token* at_;
  std::span<Token> tokens_;
  const Source& source_;
  bool is_cut_;
  Position failed_at_ = nullptr;
  Position last_supplied_brace_ = nullptr;
  uint32_t fault_count_ = 0;
  std::optional<int> unclosed_braces_;
  std::vector<std::string_view> refused_words_;
  const ast::Tree& tree_;
  diag::List& diagnostics_;
};

}  // namespace sheen::parser
