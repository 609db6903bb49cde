#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/ast/attribute.h"
#include "src/ast/tree.h"
#include "src/base/diagnostics.h"
#include "src/parser/token.h"

namespace sheen::parser {

// The parser's place in the tokens. After a syntax error it shows only the end of the text, so that
// every loop of the parser stops by itself and no call needs checking, until a Recover function
// finds a place to go on from.
class TokenCursor {
 public:
  using Position = const Token*;

  TokenCursor(std::span<Token> tokens, const ast::Tree& tree, diag::List& diagnostics)
      : at_(tokens.data()), tokens_(tokens), tree_(tree), diagnostics_(diagnostics) {}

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
  [[gnu::always_inline]] ast::Name ExpectName(std::string_view wanted) {
    if (At(TokenKind::kIdentifier)) [[likely]] {
      const Span name_span = span();
      return {Take().symbol(), name_span};
    }
    FailExpectingName(wanted);
    return {};
  }

  bool failed() const { return failed_at_ != nullptr; }
  // Reports, unless an error awaits recovery. Gives the diagnostic if it did.
  [[gnu::cold]] diag::Diagnostic* Fail(Span at, std::string_view message);
  [[gnu::cold]] void FailExpecting(std::string_view wanted, bool after_previous = false);
  [[gnu::cold]] void FailExpectingName(std::string_view wanted);
  [[gnu::cold]] void FailExpectingStatement();

  // Moves past the failed statement that began at `start`. Stays failed if its function never ends.
  void RecoverAfterStatement(Position start);
  // Moves to the declaration that follows the failed one that began at `start`, or to the end.
  void RecoverAfterDeclaration(Position start);

 private:
  Span SpanOf(Token token) const {
    const size_t length =
        token.kind() == TokenKind::kIdentifier ? tree_.Text(token.symbol()).size() : token.length();
    return {token.offset(), token.offset() + static_cast<uint32_t>(length)};
  }
  // If so, a declaration among statements is misplaced. If not, a function may lack its end.
  bool ClosesEveryBrace();
  void Stop();
  void ResumeAt(Position position);

  Token* at_;
  std::span<Token> tokens_;
  Position failed_at_ = nullptr;
  std::optional<bool> closes_every_brace_;
  std::vector<std::string_view> refused_words_;
  const ast::Tree& tree_;
  diag::List& diagnostics_;
};

}  // namespace sheen::parser
