#pragma once

#include <cstdint>
#include <string_view>

// WGSL's tokens and comments, in text that need not be WGSL. The text lies in a Source, whose
// padding ends every scan.
namespace sheen::link {

enum class LexemeKind : uint8_t {
  kWord,
  kNumber,
  kSymbol,  // An operator, or any other character.
  kBlank,   // Blankspace within a line, or a comment.
  kLineBreak,
  kContinuation,  // A backslash, and the line break after it.
  kUnclosedComment,
};

struct Lexeme {
  bool is_token() const {
    return kind == LexemeKind::kWord || kind == LexemeKind::kNumber || kind == LexemeKind::kSymbol;
  }

  LexemeKind kind;
  std::string_view text;
};

// The lexeme at the start of `rest`, which is not empty and ends where a line or its Source does.
Lexeme ScanLexeme(std::string_view rest);

// The first word or continuation in `rest`, outside comments. Without one, an empty blank at the
// end. Quicker than scanning each lexeme.
Lexeme FindWordOrContinuation(std::string_view rest);

// Calls `visit` with each word of `text`, outside comments.
void ForEachWord(std::string_view text, auto visit) {
  while (!text.empty()) {
    const Lexeme lexeme = FindWordOrContinuation(text);
    if (lexeme.kind == LexemeKind::kWord) visit(lexeme.text);
    text.remove_prefix(lexeme.text.data() + lexeme.text.size() - text.data());
  }
}

bool CanBeInWord(char byte);

// Whether two symbols side by side would be read as one, or would start a comment.
bool SymbolsJoin(char first, char second);

}  // namespace sheen::link
