#include "src/link/lexemes.h"

#include <algorithm>

#include "src/base/utf8.h"
#include "src/parser/number.h"
#include "src/parser/scan.h"
#include "src/parser/unicode.h"

namespace sheen::link {
namespace {

namespace scan = parser::scan;

// What can start neither a word, a number, a comment nor a continuation.
struct InertBytes {
  static constexpr auto Ends(auto byte) {
    return (scan::WordBytes::Ends(byte) == 0) | (byte == '/') | (byte == '\\') | (byte <= 0);
  }
};

struct SpacesAndTabs {
  static constexpr auto Ends(auto byte) { return (byte != ' ') & (byte != '\t'); }
};

bool IsDecimalDigit(char byte) { return byte >= '0' && byte <= '9'; }
bool IsAsciiByte(char byte) { return static_cast<int8_t>(byte) >= 0; }

const char* WordEnd(const char* at, const char* end) {
  for (at = scan::Skip<scan::WordBytes>(at); !IsAsciiByte(*at);) {
    const CodePoint code_point = DecodeUtf8({at, end});
    if (!code_point.valid() || !parser::IsXidContinue(code_point.value)) break;
    at = scan::Skip<scan::WordBytes>(at + code_point.length);
  }
  return at;
}

const char* LineCommentEnd(const char* at, const char* end) {
  for (;; ++at) {
    at = scan::Skip<scan::LineCommentText>(at);
    if (at >= end) return end;
    if (LineBreakLength({at, end}) != 0) return at;
  }
}

Lexeme ScanBlockComment(const char* start, const char* end) {
  const char* at = start + 2;
  for (size_t depth = 1; depth > 0;) {
    at = scan::Skip<scan::BlockCommentText>(at);
    if (at >= end) return {LexemeKind::kUnclosedComment, {start, end}};
    const bool opens = at[0] == '/' && at[1] == '*';
    const bool closes = at[0] == '*' && at[1] == '/';
    if (opens) ++depth;
    if (closes) --depth;
    at += opens || closes ? 2 : 1;
  }
  return {LexemeKind::kBlank, {start, at}};
}

Lexeme ScanBeyondAscii(const char* at, const char* end) {
  const CodePoint code_point = DecodeUtf8({at, end});
  if (!code_point.valid()) return {LexemeKind::kSymbol, {at, 1}};
  if (parser::IsXidStart(code_point.value)) return {LexemeKind::kWord, {at, WordEnd(at, end)}};
  return {parser::IsUnicodeBlank(code_point.value) ? LexemeKind::kBlank : LexemeKind::kSymbol,
          {at, code_point.length}};
}

}  // namespace

bool CanBeInWord(char byte) { return !IsAsciiByte(byte) || !scan::WordBytes::Ends(byte); }

bool SymbolsJoin(char first, char second) {
  const auto is_one_of = [first](std::string_view set) { return set.find(first) != set.npos; };
  if (second == '=') return is_one_of("+-*/%&|^!=<>");
  if (second == first) return is_one_of("+-&|<>/#");
  return (first == '-' && second == '>') || (first == '/' && second == '*');
}

Lexeme ScanLexeme(std::string_view rest) {
  using enum LexemeKind;
  const char* const at = rest.data();
  const char* const end = at + rest.size();
  if (IsDecimalDigit(at[0]) || (at[0] == '.' && IsDecimalDigit(at[1]))) {
    return {kNumber, {at, WordEnd(parser::ScanNumber(at).end, end)}};
  }
  if (!scan::WordBytes::Ends(static_cast<int8_t>(*at))) return {kWord, {at, WordEnd(at, end)}};
  if (!SpacesAndTabs::Ends(*at))
    return {kBlank, {at, std::min(scan::Skip<SpacesAndTabs>(at), end)}};
  if (const size_t length = LineBreakLength(rest); length != 0) return {kLineBreak, {at, length}};
  if (!IsAsciiByte(*at)) return ScanBeyondAscii(at, end);
  if (rest.starts_with("//")) return {kBlank, {at, LineCommentEnd(at, end)}};
  if (rest.starts_with("/*")) return ScanBlockComment(at, end);
  if (*at == '\\') {
    const char* const after = std::min(scan::Skip<SpacesAndTabs>(at + 1), end);
    const size_t length = after < end ? LineBreakLength({after, end}) : 0;
    if (length != 0) return {kContinuation, {at, after + length}};
  }
  if (rest.starts_with("<<=") || rest.starts_with(">>=")) return {kSymbol, {at, 3}};
  return {kSymbol, rest.substr(0, SymbolsJoin(at[0], at[1]) ? 2 : 1)};
}

Lexeme FindWordOrContinuation(std::string_view rest) {
  const char* const end = rest.data() + rest.size();
  for (const char* at = rest.data(); at < end;) {
    at = scan::Skip<InertBytes>(at);
    if (at >= end) break;
    const Lexeme lexeme = ScanLexeme({at, end});
    if (lexeme.kind == LexemeKind::kWord || lexeme.kind == LexemeKind::kContinuation) return lexeme;
    at += lexeme.text.size();
  }
  return {LexemeKind::kBlank, {end, end}};
}

}  // namespace sheen::link
