#include "src/parser/token_cursor.h"

#include <algorithm>
#include <utility>

namespace sheen::parser {
namespace {

using enum TokenKind;

bool OnlyAtModuleScope(TokenKind kind) { return kind == kFn || kind == kStruct; }

bool StartsDeclaration(TokenKind kind) {
  return kind == kAt || kind == kVar || kind == kConst || kind == kOverride || kind == kAlias ||
         kind == kConstAssert || OnlyAtModuleScope(kind);
}

// Tells `fn name`, which starts a declaration, from a keyword misused as a name.
bool SurelyStartsDeclaration(const Token* token) {
  return OnlyAtModuleScope(token[0].kind()) && token[1].kind() == kIdentifier;
}

// `do` is a reserved word, so that the `while` of C's loop belongs to the statement that failed.
bool GoesOnAfterBlock(TokenKind first, TokenKind next) {
  return next == kElse || (first == kReservedWord && next == kWhile);
}

int BraceStep(TokenKind kind) {
  return (kind == kOpenBrace ? 1 : 0) - (kind == kCloseBrace ? 1 : 0);
}

}  // namespace

diag::Diagnostic* TokenCursor::Fail(Span at, std::string_view message) {
  if (failed()) return nullptr;
  Stop();
  return &diagnostics_.Error("syntax"_code, at, "$0", message);
}

void TokenCursor::Stop() { failed_at_ = std::exchange(at_, &tokens_.back()); }

void TokenCursor::FailExpecting(std::string_view wanted, bool after_previous) {
  constexpr size_t kLongestQuotation = 64;
  const std::string_view text = tree_.sources.Text(span());
  if (At(kReservedWord)) {
    // A word that was taken for a name is one error, however often it is mentioned.
    if (std::ranges::count(refused_words_, text) > 0) return Stop();
    refused_words_.push_back(text);
  }
  std::string found = text.size() > kLongestQuotation ? "a very long token" : Format("'$0'", text);
  if (At(kEnd)) found = "the end of the text";
  if (At(kReservedWord)) found += ", which is a reserved word";
  if (At(kOpenTemplate) || At(kCloseTemplate)) found += ", which reads as part of a template list";

  const uint32_t previous_end = SpanFrom(offset()).end;
  Fail(after_previous ? Span{previous_end, previous_end} : span(),
       Format("expected $0, found $1", wanted, found));
}

void TokenCursor::FailExpectingName(std::string_view wanted) {
  const std::string_view text = tree_.sources.Text(span());
  if (At(kDoubleUnderscoreName)) {
    Fail(span(), "a name cannot start with two underscores");
  } else if (IsKeyword(kind())) {
    Fail(span(), Format("expected $0, found the keyword '$1'", wanted, text));
  } else {
    FailExpecting(wanted);
  }
}

void TokenCursor::FailExpectingStatement() {
  if (!SurelyStartsDeclaration(at_)) return FailExpectingName("a statement");
  Fail(span(), Format(ClosesEveryBrace() ? "'$0' can only be used at module scope"
                                         : "expected '}' to end the function before this '$0'",
                      tree_.sources.Text(span())));
}

bool TokenCursor::ClosesEveryBrace() {
  if (!closes_every_brace_) {
    int depth = 0;
    for (const Token token : tokens_) depth += BraceStep(token.kind());
    closes_every_brace_ = depth <= 0;
  }
  return *closes_every_brace_;
}

void TokenCursor::RecoverAfterStatement(Position start) {
  if (diagnostics_.full()) return;
  // The header of a `for` has semicolons of its own, so that statement ends only with a brace.
  bool ends_with_brace = false;
  int depth = 0;
  for (Position token = start; token->kind() != kEnd; ++token) {
    const TokenKind kind = token->kind();
    depth += BraceStep(kind);
    ends_with_brace |= kind == kFor && depth == 0 && token < failed_at_;
    if (token < failed_at_) continue;
    if (SurelyStartsDeclaration(token) && !ClosesEveryBrace()) return;
    if (depth < 0) return ResumeAt(token);
    const bool ends = kind == kCloseBrace ? !GoesOnAfterBlock(start->kind(), token[1].kind())
                                          : kind == kSemicolon && !ends_with_brace;
    if (depth == 0 && ends) return ResumeAt(token + 1);
  }
}

void TokenCursor::RecoverAfterDeclaration(Position start) {
  if (diagnostics_.full()) return;
  int depth = 0;
  Position token = start;
  for (; token->kind() != kEnd; depth += BraceStep(token->kind()), ++token) {
    if (token == start || token < failed_at_) continue;
    const bool follows_end = token[-1].kind() == kSemicolon || token[-1].kind() == kCloseBrace;
    if (depth <= 0 && follows_end && StartsDeclaration(token->kind())) break;
    if (SurelyStartsDeclaration(token)) break;
  }
  ResumeAt(token);
}

void TokenCursor::ResumeAt(Position position) {
  at_ = &tokens_[position - tokens_.data()];
  failed_at_ = nullptr;
}

}  // namespace sheen::parser
