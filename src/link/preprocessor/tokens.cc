#include "src/link/preprocessor/tokens.h"

namespace sheen::link {

std::optional<MacroToken> TextRun::TakeToken() {
  for (bool follows_blank = false; !text.empty();) {
    const Lexeme lexeme = ScanLexeme(text);
    const uint32_t start = begin;
    Skip(lexeme.text.size());
    if (lexeme.is_token())
      return MacroToken{lexeme.text, {start, begin}, {}, lexeme.kind, follows_blank};
    follows_blank |= lexeme.kind != LexemeKind::kContinuation;
  }
  return std::nullopt;
}

}  // namespace sheen::link
