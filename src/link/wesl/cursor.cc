#include "src/link/wesl/cursor.h"

#include <utility>

#include "src/base/licence.h"
#include "src/base/warnings.h"
#include "src/link/lexemes.h"
#include "src/parser/scan.h"

namespace sheen::link::wesl {
namespace {

// Whether it is a token by itself, whatever follows.
bool IsLoneMark(char byte) {
  return byte > ' ' && byte < 0x7f && parser::scan::WordBytes::Ends(byte) && byte != '/' &&
         byte != '.' && byte != ':' && byte != '#';
}

}  // namespace

Cursor::Cursor(const File& file, Syntax& syntax) : text_(file.text()), syntax_(syntax) {
  tokens_.reserve(text_.size() / 4 + 16);
  syntax.symbols.Reserve(std::min<size_t>(text_.size() / 32 + 16, 1024));
  tokens_.push_back({});
  Tokenize();
  last_ = static_cast<uint32_t>(tokens_.size() - 1);
  at_ = syntax.is_unreadable ? last_ : 1;
}

void Cursor::Tokenize() {
  std::vector<parser::TokenKind> words;  // By symbol.
  const auto size = static_cast<uint32_t>(text_.size());
  // The comments since the last token, whose count tells one run from the next.
  uint32_t run_begin = 0;
  size_t tokens_before_run = 0;
  for (uint32_t at = 0; at < size && !syntax_.is_unreadable;) {
    const char* const start = text_.data() + at;
    if (!parser::scan::AsciiBlanks::Ends(*start)) {
      at += static_cast<uint32_t>(parser::scan::Skip<parser::scan::AsciiBlanks>(start) - start);
      continue;
    }
    if (IsLoneMark(*start)) {
      tokens_.push_back({{at, at + 1}, {}, *start});
      ++at;
      continue;
    }
    const bool is_path_mark = start[0] == ':' && start[1] == ':';
    const Lexeme lexeme = ScanLexeme({start, size - at});
    const Span span = {at, at + (is_path_mark ? 2 : static_cast<uint32_t>(lexeme.text.size()))};
    at = span.end;
    if (lexeme.kind == LexemeKind::kWord) {
      const Symbol symbol = syntax_.symbols.Intern(lexeme.text);
      if (symbol.index() == words.size()) words.push_back(parser::ClassifyWord(lexeme.text));
      tokens_.push_back({span, symbol, kWordMark, words[symbol.index()]});
    } else if (*start == '#') {
      GiveUp("bad-token"_code, span,
             "WESL has 'import' and '@if' in place of '#' lines; --preprocess is for a root file "
             "that is not named '.wesl'");
    } else if (lexeme.is_token()) {
      const bool is_mark = lexeme.text == "." || lexeme.text == ":";
      tokens_.push_back({span, {}, is_path_mark ? kPathMark : is_mark ? *start : kOtherMark});
    } else if (lexeme.kind == LexemeKind::kUnclosedComment) {
      GiveUp("bad-token"_code, {span.begin, span.begin + 2},
             "this comment is never closed; block comments nest in WGSL");
    } else if (*start == '/') {
      if (std::exchange(tokens_before_run, tokens_.size()) != tokens_.size())
        run_begin = span.begin;
      std::vector<Span>& licences = syntax_.licences;
      if (!licences.empty() && licences.back().begin == run_begin) {
        licences.back().end = span.end;
      } else if (IsLicenceComment(lexeme.text)) {
        licences.push_back({run_begin, span.end});
      }
    }
  }
  tokens_.push_back({{size, size}, {}});
}

diag::Diagnostic& Cursor::Refuse(diag::Code code, Span span, std::string_view message) {
  if (std::exchange(is_quiet_, true)) return ignored_ = {};
  return errors_.Error(code, span, "$0", message);
}

bool Cursor::Expected(std::string_view what) {
  const std::string found = At(kEndMark) ? "the end of the file" : Format("'$0'", Text(Peek()));
  const uint32_t end = previous().span.end;
  // What is missing at the end of a line belongs there, not to the next.
  const bool is_on_line =
      !At(kEndMark) && text_.substr(end, Peek().span.begin - end).find('\n') == text_.npos;
  Refuse("syntax"_code, is_on_line ? Peek().span : Span{end, end},
         Format("expected $0, found $1", what, found));
  return false;
}

diag::Diagnostic& Cursor::GiveUp(diag::Code code, Span span, std::string_view message) {
  syntax_.is_unreadable = true;
  at_ = last_;
  return Refuse(code, span, message);
}

std::vector<diag::Diagnostic> Cursor::TakeErrors() { return errors_.TakeSorted({}); }

}  // namespace sheen::link::wesl
