#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/base/flat_vector.h"
#include "src/link/wesl/syntax.h"
#include "src/parser/token.h"

namespace sheen::link::wesl {

// A token's mark is its character if it is punctuation, and otherwise one of these.
inline constexpr char kWordMark = 'w';
inline constexpr char kPathMark = 'p';   // `::`
inline constexpr char kOtherMark = '0';  // Such as a number.
inline constexpr char kEndMark = '\0';

// Each character of an operator such as `>>=` is a token of its own.
struct Token {
  // A reserved word counts, since it may name a module.
  bool is_name() const {
    using enum parser::TokenKind;
    return word == kIdentifier || word == kReservedWord || word == kDoubleUnderscoreName;
  }

  Span span;
  Symbol symbol;
  char mark = kEndMark;
  parser::TokenKind word = parser::TokenKind::kNone;
};

// Reads the tokens of a file in turn, and keeps the errors in them.
class Cursor {
 public:
  // Fills in the symbols and licences of `syntax`.
  Cursor(const File& file, Syntax& syntax);

  const Token& Peek(uint32_t ahead = 0) const { return tokens_[std::min(at_ + ahead, last_)]; }
  const Token& previous() const { return tokens_[at_ - 1]; }
  bool At(char mark) const { return tokens_[at_].mark == mark; }
  bool At(parser::TokenKind keyword) const { return tokens_[at_].word == keyword; }
  bool AtWord(std::string_view word) const { return Text(tokens_[at_]) == word; }

  // The end is never passed.
  const Token& Take() { return tokens_[at_ < last_ ? at_++ : last_]; }
  template <typename Kind>
  bool TakeIf(Kind kind) {
    return At(kind) && (Take(), true);
  }

  std::string_view text() const { return text_; }
  std::string_view Text(const Token& token) const {
    return {text_.data() + token.span.begin, token.span.length()};
  }
  // From `begin` to the end of the last token that was taken.
  Span Since(uint32_t begin) const { return {begin, std::max(begin, previous().span.end)}; }

  // Only the first error in each item is kept.
  void StartItem() { is_quiet_ = syntax_.is_unreadable; }
  diag::Diagnostic& Refuse(diag::Code code, Span span, std::string_view message);
  // An error at the next token. Gives false.
  bool Expected(std::string_view what);
  // An error after which nothing more is read.
  diag::Diagnostic& GiveUp(diag::Code code, Span span, std::string_view message);
  std::vector<diag::Diagnostic> TakeErrors();

 private:
  void Tokenize();

  const std::string_view text_;
  Syntax& syntax_;
  FlatVector<Token> tokens_;  // Between two with kEndMark.
  uint32_t at_ = 0;
  uint32_t last_ = 0;
  diag::List errors_;
  diag::Diagnostic ignored_;
  bool is_quiet_ = false;
};

}  // namespace sheen::link::wesl
