#include "src/link/preprocessor/outline.h"

#include <algorithm>
#include <utility>

#include "src/base/utf8.h"
#include "src/base/warnings.h"
#include "src/link/lexemes.h"
#include "src/parser/scan.h"

namespace sheen::link {
namespace {

constexpr std::pair<std::string_view, DirectiveKind> kDirectives[] = {
    {"define", DirectiveKind::kDefine},     {"undef", DirectiveKind::kUndef},
    {"include", DirectiveKind::kInclude},   {"import", DirectiveKind::kImport},
    {"pragma", DirectiveKind::kPragma},     {"error", DirectiveKind::kError},
    {"line", DirectiveKind::kLine},         {"if", DirectiveKind::kIf},
    {"ifdef", DirectiveKind::kIfdef},       {"ifndef", DirectiveKind::kIfndef},
    {"elif", DirectiveKind::kElif},         {"elifdef", DirectiveKind::kElifdef},
    {"elifndef", DirectiveKind::kElifndef}, {"else", DirectiveKind::kElse},
    {"endif", DirectiveKind::kEndif},
};

bool ContinuesChain(DirectiveKind kind) {
  using enum DirectiveKind;
  return kind == kElif || kind == kElifdef || kind == kElifndef || kind == kElse || kind == kEndif;
}

// What can start neither a directive nor a comment.
struct OrdinaryBytes {
  static constexpr auto Ends(auto byte) { return (byte == '#') | (byte == '/') | (byte == 0); }
};

class OutlineScanner {
 public:
  OutlineScanner(std::string_view text, std::vector<Directive>& directives)
      : text_(text), directives_(directives) {}

  std::vector<diag::Diagnostic> Run() {
    while (at_ < text_.size() && !errors_.has_errors()) {
      at_ = static_cast<uint32_t>(parser::scan::Skip<OrdinaryBytes>(&text_[at_]) - text_.data());
      if (at_ >= text_.size()) break;
      const std::optional<uint32_t> line = BlankLineStart();
      if (text_[at_] == '#' && line) {
        ScanDirective(*line);
      } else if (Take().kind == LexemeKind::kBlank && line) {
        leading_comment_end_ = at_;
      }
    }
    if (!chains_.empty() && !errors_.has_errors()) {
      const Span name = directives_[chains_.back().first_arm].name;
      errors_.Error("unbalanced-conditional"_code, name, "this '$0' has no '#endif'", Text(name));
    }
    return errors_.TakeSorted({});
  }

 private:
  struct Chain {
    uint32_t first_arm;
    uint32_t last_arm;
  };

  // Where the blankspace before `at_` starts, if only that and comments precede it on its line.
  std::optional<uint32_t> BlankLineStart() const {
    uint32_t start = at_;
    while (start > 0 && (text_[start - 1] == ' ' || text_[start - 1] == '\t')) --start;
    if (start == 0 || start == leading_comment_end_) return start;
    for (uint32_t length = 1; length <= std::min(start, 3U); ++length) {
      if (LineBreakLength(text_.substr(start - length, length)) == length) return start;
    }
    return std::nullopt;
  }

  Lexeme Take() {
    const Lexeme lexeme = ScanLexeme(text_.substr(at_));
    if (lexeme.kind == LexemeKind::kUnclosedComment) {
      errors_.Error("bad-token"_code, {at_, at_ + 2},
                    "this comment is never closed; block comments nest in WGSL");
    }
    at_ += static_cast<uint32_t>(lexeme.text.size());
    return lexeme;
  }

  // A file name in quotes may hold what looks like a comment.
  void SkipRestOfQuotation() {
    const size_t end = text_.find_first_of("\"\n\r", at_);
    if (end != std::string_view::npos && text_[end] == '"') at_ = static_cast<uint32_t>(end + 1);
  }

  void ScanDirective(uint32_t line_begin) {
    Directive directive{DirectiveKind::kEmpty, {line_begin, 0}, {at_, at_ + 1}, {}};
    for (++at_; at_ < text_.size();) {
      const uint32_t begin = at_;
      const Lexeme lexeme = Take();
      if (lexeme.kind == LexemeKind::kLineBreak) break;
      if (!lexeme.is_token()) continue;
      if (lexeme.text == "\"") SkipRestOfQuotation();
      if (directive.kind == DirectiveKind::kEmpty) {
        const auto* known =
            std::ranges::find(kDirectives, lexeme.text, [](const auto& row) { return row.first; });
        directive.kind = known != std::end(kDirectives) ? known->second : DirectiveKind::kUnknown;
        directive.name.end = at_;
        directive.operands = {at_, at_};
      } else {
        if (directive.operands.length() == 0) directive.operands.begin = begin;
        directive.operands.end = at_;
      }
    }
    directive.line.end = at_;
    directives_.push_back(directive);
    if (!errors_.has_errors()) ChainLast();
  }

  void ChainLast() {
    const auto index = static_cast<uint32_t>(directives_.size() - 1);
    const Directive& directive = directives_[index];
    if (OpensChain(directive.kind)) chains_.push_back({index, index});
    if (!ContinuesChain(directive.kind)) return;
    if (chains_.empty()) {
      errors_.Error("unbalanced-conditional"_code, directive.name,
                    "this '$0' has no '#if' before it in this file", Text(directive.name));
      return;
    }
    Directive& previous = directives_[std::exchange(chains_.back().last_arm, index)];
    previous.next_arm = index;
    if (directive.kind == DirectiveKind::kEndif) {
      chains_.pop_back();
    } else if (previous.kind == DirectiveKind::kElse) {
      errors_
          .Error("unbalanced-conditional"_code, directive.name, "'$0' cannot follow '#else'",
                 Text(directive.name))
          .AddNote(previous.name, "the '#else' is here");
    }
  }

  std::string_view Text(Span span) const { return text_.substr(span.begin, span.length()); }

  const std::string_view text_;
  std::vector<Directive>& directives_;
  uint32_t at_ = 0;
  uint32_t leading_comment_end_ = 0;
  std::vector<Chain> chains_;
  diag::List errors_;
};

}  // namespace

bool OpensChain(DirectiveKind kind) {
  using enum DirectiveKind;
  return kind == kIf || kind == kIfdef || kind == kIfndef;
}

std::vector<std::string_view> DirectiveNames() {
  std::vector<std::string_view> names;
  for (const auto& [name, kind] : kDirectives) names.push_back(name);
  return names;
}

Outline::Outline(const File& file) { errors = OutlineScanner(file.text(), directives).Run(); }

}  // namespace sheen::link
