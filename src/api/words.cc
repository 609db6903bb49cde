// Tokens, and the words that WGSL itself has.

#include <string>

#include "sheen/names.h"
#include "src/api/linked_names.h"
#include "src/link/lexemes.h"
#include "src/parser/parse.h"
#include "src/parser/token.h"
#include "src/resolver/predeclared.h"

namespace sheen {
namespace {

std::optional<Token::Kind> TokenKindOf(const link::Lexeme& lexeme) {
  if (lexeme.kind == link::LexemeKind::kWord) {
    const parser::TokenKind word = parser::ClassifyWord(lexeme.text);
    const bool is_keyword = parser::IsKeyword(word) || word == parser::TokenKind::kBoolLiteral;
    return is_keyword ? Token::Kind::kKeyword : Token::Kind::kName;
  }
  if (lexeme.kind == link::LexemeKind::kNumber) return Token::Kind::kNumber;
  if (lexeme.kind == link::LexemeKind::kSymbol) return Token::Kind::kSymbol;
  return lexeme.text[0] == '/' ? std::optional(Token::Kind::kComment) : std::nullopt;
}

}  // namespace

std::vector<Token> Tokenize(std::string_view text) {
  text = text.substr(0, kMaxSourceBytes);
  const Source padded("", text, 0);
  std::vector<Token> tokens;
  for (uint32_t at = text.starts_with("\xef\xbb\xbf") ? 3 : 0; at < text.size();) {
    const std::string_view rest = padded.text().substr(at);
    const link::Lexeme lexeme = link::ScanLexeme(rest);
    const size_t length = rest.starts_with("::") ? 2 : lexeme.text.size();
    if (const auto kind = TokenKindOf(lexeme))
      tokens.push_back({*kind, at, text.substr(at, length)});
    at += static_cast<uint32_t>(length);
  }
  return tokens;
}

bool IsValidName(std::string_view name) { return parser::IsIdentifier(name); }

std::vector<VisibleName> PredeclaredNames() {
  std::vector<VisibleName> names;
  for (const std::string_view name : resolver::AllPredeclaredNames()) {
    names.push_back({std::string(name), api::KindOfPredeclared(name)});
  }
  return names;
}

std::vector<std::string_view> WordsOf(WordList list) {
  std::vector<std::string_view> words;
  const auto add = [&](const auto& all) {
    for (const std::string_view word : all) words.push_back(word);
  };
  if (list == WordList::kKeywords) {
    add(parser::Keywords());
  } else if (list == WordList::kAttributes) {
    add(ast::kAttributeNames.names());
    std::erase(words, "const");  // Only builtins have it.
  } else if (list == WordList::kBuiltinValues) {
    add(sem::kBuiltinValueNames.names());
  } else if (list == WordList::kInterpolations) {
    add(sem::kInterpolationNames.names());
    add(sem::kSamplingNames.names());
  } else {
    add(kFeatureNames.names());
    std::erase_if(words, [&](std::string_view name) {
      return IsEnableExtension(*kFeatureNames.Find<Feature>(name)) !=
             (list == WordList::kEnableExtensions);
    });
  }
  return words;
}

}  // namespace sheen
