#include "src/parser/token_cursor.h"

#include <algorithm>
#include <utility>

#include "src/base/limits.h"

namespace sheen::parser {
namespace {

using enum TokenKind;

// Tells `const name`, which starts a declaration, from a keyword that is misused as a name.
bool DeclaresName(const Token* token) {
  const TokenKind kind = token->kind();
  if (kind == kAt || (kind != kLet && !StartsDeclaration(kind))) return false;
  return token[1].kind() == kIdentifier || (kind == kVar && token[1].kind() == kOpenTemplate);
}

bool DeclaresFunctionOrStruct(const Token* token) {
  return (token->kind() == kFn || token->kind() == kStruct) && DeclaresName(token);
}

// `do` is a reserved word, so that the `while` of C's loop belongs to the statement that failed.
bool GoesOnAfterBlock(TokenKind first, TokenKind next) {
  return next == kElse || (first == kReservedWord && next == kWhile);
}

int BraceStep(TokenKind kind) {
  return (kind == kOpenBrace ? 1 : 0) - (kind == kCloseBrace ? 1 : 0);
}

}  // namespace

diag::Diagnostic* TokenCursor::Report(Span at, std::string_view message) {
  if (failed()) return nullptr;
  ++fault_count_;
  if (At(kInvalid) || (At(kEnd) && is_cut_)) return nullptr;
  return &diagnostics_.Error("syntax"_code, at, "$0", message);
}

diag::Diagnostic* TokenCursor::Fail(Span at, std::string_view message) {
  diag::Diagnostic* error = Report(at, message);
  Stop();
  return error;
}

void TokenCursor::Stop() {
  if (!failed()) failed_at_ = std::exchange(at_, &tokens_.back());
}

std::string TokenCursor::DescribeToken() const {
  constexpr size_t kLongestQuotation = 64;
  if (At(kEnd)) return "the end of the text";
  const std::string_view text = tree_.sources.Text(span());
  std::string found = text.size() > kLongestQuotation ? "a very long token" : Format("'$0'", text);
  if (At(kReservedWord)) found += ", which is a reserved word";
  if (At(kOpenTemplate) || At(kCloseTemplate)) found += ", which reads as part of a template list";
  return found;
}

void TokenCursor::ReportMissing(std::string_view text, std::string_view wanted) {
  const uint32_t end = SpanFrom(offset()).end;
  if (auto* error = Report({end, end}, Format("expected $0, found $1", wanted, DescribeToken()))) {
    error->AddFix(Format("insert '$0'", text), {{{end, end}, std::string(text)}});
  }
}

void TokenCursor::FailExpecting(std::string_view wanted, bool after_previous) {
  const std::string_view text = tree_.sources.Text(span());
  if (At(kReservedWord)) {
    // A word that was taken for a name is one error, however often it is mentioned.
    if (std::ranges::count(refused_words_, text) > 0) {
      ++fault_count_;
      return Stop();
    }
    refused_words_.push_back(text);
  }
  const bool calls_mod = text == "mod" && next_kind() == kOpenParen;
  const uint32_t previous_end = SpanFrom(offset()).end;
  diag::Diagnostic* error = Fail(after_previous ? Span{previous_end, previous_end} : span(),
                                 Format("expected $0, found $1", wanted, DescribeToken()));
  if (error != nullptr && calls_mod) {
    error->AddNote(
        std::nullopt,
        "GLSL's 'mod(a, b)' is 'a - b * floor(a / b)', or 'a % b' if neither is negative");
  }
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
  if (!DeclaresFunctionOrStruct(at_)) return FailExpectingName("a statement");
  Fail(span(), Format("'$0' can only be used at module scope", tree_.sources.Text(span())));
}

// No expression goes on with one of these, so the statement did end.
uint32_t TokenCursor::SupplySemicolon(std::string_view wanted) {
  if (failed()) return offset();
  if (IsKeyword(kind()) || At(kAt) || At(kCloseBrace) || At(kEnd)) {
    ReportMissing(";", wanted);
    return SpanFrom(offset()).end;
  }
  // Before a name on a line of its own, it is likely that only the `;` is missing, but not sure.
  const Span gap{SpanFrom(offset()).end, offset()};
  if (At(kIdentifier) && tree_.sources.Text(gap).find('\n') != std::string_view::npos) {
    ReportMissing(";", wanted);
    Stop();
  } else {
    FailExpecting(wanted, /*after_previous=*/true);
  }
  return offset();
}

bool TokenCursor::SkipUnpairedBrace() {
  if (UnclosedBraces() >= 0) return false;
  ++UnclosedBraces();
  Report(span(), "this '}' ends the function too early: it, or one before it, has no '{'");
  Skip();
  return true;
}

void TokenCursor::SupplyOpenBrace(std::string_view wanted) {
  if (failed() || UnclosedBraces() >= 0) return FailExpecting(wanted);
  ++UnclosedBraces();
  ReportMissing("{", wanted);
}

uint32_t TokenCursor::SupplyCloseBrace(Position first, std::string_view wanted) {
  if (failed() || !(At(kEnd) || AtMissingBrace(first))) return Expect(kCloseBrace, wanted);
  --UnclosedBraces();
  // Every block that ends here lacks its brace for one reason.
  if (std::exchange(last_supplied_brace_, at_) != at_) {
    Report(span(), At(kEnd) ? Format("expected $0, found the end of the text", wanted)
                            : Format("expected '}' to end the block before this '$0'",
                                     tree_.sources.Text(span())));
  }
  return SpanFrom(offset()).end;
}

// A `const` or a `var` could be local. It is not if it is less indented than the rest of the block.
bool TokenCursor::IsOutsideBlock(Position token, Position first) {
  if (StartsDeclaration(token->kind()) && !DeclaresFunctionOrStruct(token) &&
      (!IsInFirstColumn(token) || (token != first && IsInFirstColumn(first)))) {
    return false;
  }
  return UnclosedBraces() > 0;
}

bool TokenCursor::IsInFirstColumn(Position token) const {
  const uint32_t at = token->offset() - source_.span().begin;
  return at == 0 || source_.text()[at - 1] == '\n';
}

int& TokenCursor::UnclosedBraces() {
  if (!unclosed_braces_) {
    unclosed_braces_ = 0;
    for (const Token token : tokens_) *unclosed_braces_ += BraceStep(token.kind());
  }
  return *unclosed_braces_;
}

std::span<const Token> TokenCursor::RecoverAfterStatement(Position start, Position first_of_block) {
  // The header of a `for` has semicolons of its own, so that statement ends only with a brace.
  bool ends_with_brace = false;
  int depth = 0;
  Position token = start;
  for (; token->kind() != kEnd; ++token) {
    const TokenKind kind = token->kind();
    depth += BraceStep(kind);
    ends_with_brace |= kind == kFor && depth == 0 && token < failed_at_;
    if (token < failed_at_) continue;
    if (token != start) {
      if (depth < 0 || (StartsDeclaration(kind) && IsOutsideBlock(token, first_of_block))) break;
      if (depth == 0 && !ends_with_brace && StartsVariable(kind) && DeclaresName(token) &&
          token[-1].kind() != kOpenParen) {
        break;
      }
    }
    const bool ends = kind == kCloseBrace
                          ? !GoesOnAfterBlock(start->kind(), token[1].kind())
                          : kind == kSemicolon && !ends_with_brace && token[1].kind() != kElse;
    if (depth <= 0 && ends) return ResumeAt(start, token + 1);
  }
  return ResumeAt(start, token);
}

std::span<const Token> TokenCursor::RecoverAfterDeclaration(Position start) {
  int depth = 0;
  Position token = start;
  for (; token->kind() != kEnd; depth += BraceStep(token->kind()), ++token) {
    if (token == start || token < failed_at_) continue;
    if (DeclaresFunctionOrStruct(token)) break;
    const bool follows_end = token[-1].kind() == kSemicolon || token[-1].kind() == kCloseBrace;
    if (depth == 0 && follows_end && token->kind() == kIdentifier && IsInFirstColumn(token)) break;
    if (!StartsDeclaration(token->kind()) && !StartsDirective(token->kind())) continue;
    const bool is_in_header = token[-1].kind() == kOpenParen;
    if (depth <= 0 && (follows_end || (DeclaresName(token) && !is_in_header))) break;
    if (IsInFirstColumn(token) && (depth <= 0 || UnclosedBraces() > 0)) break;
  }
  return ResumeAt(start, token);
}

std::span<const Token> TokenCursor::ResumeAt(Position start, Position end) {
  if (diagnostics_.error_count() > limits::kDiagnostics) {
    end = &tokens_.back();
    is_cut_ = true;
  }
  at_ = &tokens_[end - tokens_.data()];
  failed_at_ = nullptr;
  return {start, end};
}

}  // namespace sheen::parser
