#include "src/parser/lexer.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "src/base/ascii.h"
#include "src/base/utf8.h"
#include "src/parser/encoding.h"
#include "src/parser/number.h"
#include "src/parser/scan.h"
#include "src/parser/template_lists.h"
#include "src/parser/unicode.h"

namespace sheen::parser {
namespace {

using enum TokenKind;

// What a token's first byte says about it.
enum class Start : uint8_t { kOther, kWord, kPunctuation, kDigit, kBlank, kAngleBracket };

struct FirstByte {
  Start start = Start::kOther;
  TokenKind alone = kNone;
  TokenKind before_equal = kNone;
  TokenKind doubled = kNone;
  // Two bytes belong to one token if the first's `joins` and the second's `as_second` share a bit.
  uint16_t joins = 0;
  uint16_t as_second = 0;
};

constexpr std::array<FirstByte, 256> kFirstBytes = [] {
  std::array<FirstByte, 256> table;
  for (int8_t byte = 1; byte < 127; ++byte) {
    if (!scan::WordBytes::Ends(byte)) table[byte].start = Start::kWord;
    if (!scan::AsciiBlanks::Ends(byte)) table[byte].start = Start::kBlank;
    if (byte >= '0' && byte <= '9') table[byte].start = Start::kDigit;
  }
  constexpr Start kPunctuation = Start::kPunctuation;
  table['+'] = {kPunctuation, kPlus, kPlusEqual, kPlusPlus};
  table['-'] = {kPunctuation, kMinus, kMinusEqual, kMinusMinus};
  table['*'] = {kPunctuation, kStar, kStarEqual};
  table['/'] = {Start::kOther, kSlash, kSlashEqual};
  table['%'] = {kPunctuation, kPercent, kPercentEqual};
  table['&'] = {kPunctuation, kAmpersand, kAmpersandEqual, kAmpersandAmpersand};
  table['|'] = {kPunctuation, kBar, kBarEqual, kBarBar};
  table['^'] = {kPunctuation, kCaret, kCaretEqual};
  table['!'] = {kPunctuation, kBang, kBangEqual};
  table['='] = {kPunctuation, kEqual, kEqualEqual};
  table['<'] = {Start::kAngleBracket, kLess, kLessEqual, kShiftLeft};
  table['>'] = {Start::kAngleBracket, kGreater, kGreaterEqual, kShiftRight};
  table['~'] = {kPunctuation, kTilde};
  table['@'] = {kPunctuation, kAt};
  table[':'] = {kPunctuation, kColon};
  table[','] = {kPunctuation, kComma};
  table['.'] = {kPunctuation, kDot};
  table[';'] = {kPunctuation, kSemicolon};
  table['('] = {kPunctuation, kOpenParen};
  table[')'] = {kPunctuation, kCloseParen};
  table['['] = {kPunctuation, kOpenBracket};
  table[']'] = {kPunctuation, kCloseBracket};
  table['{'] = {kPunctuation, kOpenBrace};
  table['}'] = {kPunctuation, kCloseBrace};

  uint16_t bit = 1;
  const auto join = [&](std::string_view firsts, std::string_view seconds) {
    for (const uint8_t first : firsts) table[first].joins |= bit;
    for (const uint8_t second : seconds) table[second].as_second |= bit;
    bit *= 2;
  };
  join("+-*/%&|^!=", "=");
  join("-", "->");
  join("+", "+");
  join("&", "&");
  join("|", "|");
  join(".", "0123456789");
  return table;
}();

const FirstByte& Classify(char byte) { return kFirstBytes[static_cast<uint8_t>(byte)]; }
bool IsAscii(char byte) { return static_cast<int8_t>(byte) >= 0; }

// Each Lex function takes the start of a token, and returns where the next may start.
class Lexer {
 public:
  Lexer(const Source& source, ast::Tree& tree, diag::List& diagnostics)
      : text_(source.text()),
        base_(source.span().begin),
        symbols_(tree.symbols),
        comments_(tree.comments),
        diagnostics_(diagnostics) {}

  Tokens Run() {
    // Typical of real shaders, and so rarely exceeded.
    tokens_.reserve(text_.size() / 3 + 16);
    const size_t expected_words = std::min<size_t>(text_.size() / 32 + 48, 1024);
    symbols_.Reserve(expected_words);
    words_.resize(symbols_.size() + expected_words);
    const char* const end = text_.data() + text_.size();
    for (const char* at = SkipByteOrderMark(); at < end; at += *at == ' ' ? 1 : 0)
      at = LexToken(at);
    Add(kEnd, end, 0);
    return {std::move(tokens_), is_cut_};
  }

 private:
  const char* SkipByteOrderMark() {
    if (!text_.starts_with("\xef\xbb\xbf")) return text_.data();
    diagnostics_.Error("bad-encoding"_code, {base_, base_ + 3},
                       "WGSL forbids a byte order mark at the start of the text");
    return text_.data() + 3;
  }

  const char* LexToken(const char* at) {
    const Start start = Classify(*at).start;
    if (start == Start::kPunctuation) return LexPunctuation(at);
    if (start == Start::kWord) return LexWord(at);
    if (start == Start::kBlank) return scan::Skip<scan::AsciiBlanks>(at);
    if (start == Start::kDigit) return LexNumber(at);
    return start == Start::kAngleBracket ? LexAngleBracket(at) : LexOther(at);
  }

  [[gnu::always_inline]] const char* LexWord(const char* at) {
    const char* end = scan::Skip<scan::WordBytes>(at);
    if (!IsAscii(*end)) [[unlikely]] {
      end = SkipUnicodeWord(end);
    }
    const auto length = static_cast<uint32_t>(end - at);
    const Symbol symbol = symbols_.Intern({at, length});
    if (words_[symbol.index()].kind() == kNone) ClassifyNewWord(symbol, {at, length});
    tokens_.push_back(words_[symbol.index()].At(OffsetOf(at)));
    return end;
  }

  [[gnu::noinline]] void ClassifyNewWord(Symbol symbol, std::string_view word) {
    const TokenKind kind = ClassifyWord(word);
    const auto length =
        static_cast<uint32_t>(std::min<size_t>(word.size(), Token::kLargestPayload));
    words_[symbol.index()] = Token(kind, 0, kind == kIdentifier ? symbol.index() : length);
    if (words_.size() == symbols_.size()) words_.resize(words_.size() * 2);
  }

  [[gnu::noinline]] const char* SkipUnicodeWord(const char* at) const {
    while (!IsAscii(*at)) {
      const CodePoint code_point = DecodeUtf8(From(at));
      if (!IsXidContinue(code_point.value)) break;
      at = scan::Skip<scan::WordBytes>(at + code_point.length);
    }
    return at;
  }

  [[gnu::always_inline]] const char* LexPunctuation(const char* at) {
    const FirstByte& first = Classify(at[0]);
    const bool is_longer = (first.joins & Classify(at[1]).as_second) != 0;
    return is_longer ? LexLongPunctuation(at) : AddPunctuation(first.alone, at, 1);
  }

  [[gnu::noinline]] const char* LexLongPunctuation(const char* at) {
    const FirstByte& first = Classify(at[0]);
    if (first.alone == kDot) return LexNumber(at);
    if (at[1] == '=') return AddPunctuation(first.before_equal, at, 2);
    return AddPunctuation(at[1] == at[0] ? first.doubled : kArrow, at, 2);
  }

  const char* LexAngleBracket(const char* at) {
    if (*at == '>') {
      if (const std::optional<uint32_t> start = template_lists_.Close()) {
        tokens_[*start] = Token(kOpenTemplate, tokens_[*start].offset(), 1);
        Add(kCloseTemplate, at, 1);
        return at + 1;
      }
    }
    if (at[1] == at[0] && at[2] == '=') {
      return AddPunctuation(*at == '<' ? kShiftLeftEqual : kShiftRightEqual, at, 3);
    }
    if (at[1] == at[0] || at[1] == '=') return LexLongPunctuation(at);
    if (*at == '<' && FollowsWord()) {
      template_lists_.AddCandidate(static_cast<uint32_t>(tokens_.size()));
    }
    Add(Classify(*at).alone, at, 1);
    return at + 1;
  }

  bool FollowsWord() const {
    if (tokens_.empty()) return false;
    const TokenKind kind = tokens_.back().kind();
    return InRange(kind, kIdentifier, kDoubleUnderscoreName) || IsKeyword(kind);
  }

  const char* LexNumber(const char* at) {
    const Number number = ScanNumber(at);
    const bool runs_on = !scan::WordBytes::Ends(static_cast<int8_t>(*number.end));
    if (number.fault != nullptr || runs_on || number.end - at > Token::kLargestPayload) {
      return RefuseNumber(at, number);
    }
    Add(number.kind, at, static_cast<uint32_t>(number.end - at));
    return number.end;
  }

  [[gnu::cold]] const char* RefuseNumber(const char* at, const Number& number) {
    const char* end = scan::Skip<scan::WordBytes>(number.end);
    if (number.fault != nullptr) return Refuse(at, end, number.fault);
    if (end == number.end) return Refuse(at, end, "this number is longer than the limit of 16 MiB");
    return Refuse(
        at, end,
        "this is not a number: an integer may end in 'i' or 'u', and a float in 'f' or 'h'");
  }

  [[gnu::noinline]] const char* LexOther(const char* at) {
    if (*at == '/') {
      if (at[1] != '/' && at[1] != '*') return LexPunctuation(at);
      const char* end = at[1] == '/' ? SkipLineComment(at) : SkipBlockComment(at);
      comments_.push_back({OffsetOf(at), OffsetOf(end)});
      return end;
    }
    const CodePoint code_point = DecodeUtf8(From(at));
    if (IsUnicodeBlank(code_point.value)) return at + code_point.length;
    if (IsXidStart(code_point.value)) return LexWord(at);
    return *at == '#' ? RefusePreprocessorLine(at) : RefuseCharacter(at, code_point);
  }

  const char* SkipLineComment(const char* at) const {
    for (;; ++at) {
      at = scan::Skip<scan::LineCommentText>(at);
      if (*at == '\n' || *at == '\0' || LineBreakLength(From(at)) != 0) return at;
    }
  }

  const char* SkipBlockComment(const char* start) {
    const char* at = start + 2;
    for (size_t depth = 1; depth > 0;) {
      at = scan::Skip<scan::BlockCommentText>(at);
      if (*at == '\0') {
        Refuse(start, start + 2, "this comment is never closed; block comments nest in WGSL");
        return Cut();
      }
      const bool opens = at[0] == '/' && at[1] == '*';
      const bool closes = at[0] == '*' && at[1] == '/';
      depth = depth + (opens ? 1 : 0) - (closes ? 1 : 0);
      at += opens || closes ? 2 : 1;
    }
    return at;
  }

  // One message is enough, as the rest of the text is not WGSL either until it is preprocessed.
  const char* RefusePreprocessorLine(const char* at) {
    const char* end = scan::Skip<scan::WordBytes>(at + 1);
    Refuse(at, end,
           Format("'$0' is a preprocessor directive, which WGSL does not have; use --preprocess",
                  std::string_view(at, end)));
    return Cut();
  }

  const char* RefuseCharacter(const char* at, CodePoint code_point) {
    const char* end = at + code_point.length;
    if (*at == '"' || *at == '\'') {
      const std::string_view line(end, SkipLineComment(end));
      const size_t closing = line.find(*at);
      return Refuse(at, end + (closing == std::string_view::npos ? line.size() : closing + 1),
                    "WGSL has no strings or character literals");
    }
    if (*at == '?') return Refuse(at, end, "WGSL has no '?:' operator; use 'select' or 'if'");
    const auto number = static_cast<uint32_t>(code_point.value);
    if (number > ' ' && number < 0x7f) {
      return Refuse(at, end,
                    Format("WGSL does not allow the character '$0' here", std::string_view(at, 1)));
    }
    // Text that was copied from a web page can have one in place of every space.
    if (number == 0xa0) {
      if (!std::exchange(saw_no_break_space_, true)) {
        diagnostics_.Error("bad-token"_code, {OffsetOf(at), OffsetOf(end)},
                           "WGSL does not allow a no-break space (U+00A0); replace each with ' '");
      }
      return end;
    }
    return Refuse(at, end,
                  Format("WGSL does not allow the character U+$0 here", Hexadecimal(number, 4)));
  }

  [[gnu::cold]] const char* Refuse(const char* begin, const char* end, std::string_view message) {
    const bool was_full = diagnostics_.full();
    diagnostics_.Error("bad-token"_code, {OffsetOf(begin), OffsetOf(end)}, "$0", message);
    Add(kInvalid, begin, std::min(OffsetOf(end) - OffsetOf(begin), Token::kLargestPayload));
    return was_full ? Cut() : end;
  }

  const char* Cut() {
    is_cut_ = true;
    return text_.data() + text_.size();
  }

  [[gnu::always_inline]] const char* AddPunctuation(TokenKind kind, const char* at,
                                                    uint32_t length) {
    Add(kind, at, length);
    if (template_lists_.has_candidates()) template_lists_.Observe(kind);
    return at + length;
  }

  [[gnu::always_inline]] void Add(TokenKind kind, const char* at, uint32_t payload) {
    tokens_.push_back(Token(kind, OffsetOf(at), payload));
  }

  uint32_t OffsetOf(const char* at) const {
    return base_ + static_cast<uint32_t>(at - text_.data());
  }
  std::string_view From(const char* at) const { return text_.substr(at - text_.data()); }

  const std::string_view text_;
  const uint32_t base_;
  SymbolTable& symbols_;
  FlatVector<Span>& comments_;
  diag::List& diagnostics_;
  FlatVector<Token> tokens_;
  // Each word's token at offset 0, so that it is classified once. There is room for one more
  // symbol.
  std::vector<Token> words_;
  TemplateListFinder template_lists_;
  bool is_cut_ = false;
  bool saw_no_break_space_ = false;
};

}  // namespace

Tokens Lex(const Source& source, ast::Tree& tree, diag::List& diagnostics) {
  if (!CheckEncoding(source, diagnostics)) return Tokens::Unread(source);
  return Lexer(source, tree, diagnostics).Run();
}

Tokens Tokens::Unread(const Source& source) {
  Tokens tokens{.list = {}, .is_cut = true};
  tokens.list.push_back(Token(kEnd, source.span().begin, 0));
  return tokens;
}

}  // namespace sheen::parser
