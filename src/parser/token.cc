#include "src/parser/token.h"

#include "src/base/name_index.h"

namespace sheen::parser {
namespace {

constexpr auto kWords = IndexNames(
    // `_` and the keywords, in the order of TokenKind.
    "_", "alias", "break", "case", "const", "const_assert", "continue", "continuing", "default",
    "diagnostic", "discard", "else", "enable", "fn", "for", "if", "let", "loop", "override",
    "requires", "return", "struct", "switch", "var", "while",
    // The booleans.
    "true", "false",
    // The reserved words.
    "NULL", "Self", "abstract", "active", "alignas", "alignof", "as", "asm", "asm_fragment",
    "async", "attribute", "auto", "await", "become", "cast", "catch", "class", "co_await",
    "co_return", "co_yield", "coherent", "column_major", "common", "compile", "compile_fragment",
    "concept", "const_cast", "consteval", "constexpr", "constinit", "crate", "debugger", "decltype",
    "delete", "demote", "demote_to_helper", "do", "dynamic_cast", "enum", "explicit", "export",
    "extends", "extern", "external", "fallthrough", "filter", "final", "finally", "friend", "from",
    "fxgroup", "get", "goto", "groupshared", "highp", "impl", "implements", "import", "inline",
    "instanceof", "interface", "layout", "lowp", "macro", "macro_rules", "match", "mediump", "meta",
    "mod", "module", "move", "mut", "mutable", "namespace", "new", "nil", "noexcept", "noinline",
    "nointerpolation", "non_coherent", "noncoherent", "noperspective", "null", "nullptr", "of",
    "operator", "package", "packoffset", "partition", "pass", "patch", "pixelfragment", "precise",
    "precision", "premerge", "priv", "protected", "pub", "public", "readonly", "ref", "regardless",
    "register", "reinterpret_cast", "require", "resource", "restrict", "self", "set", "shared",
    "sizeof", "smooth", "snorm", "static", "static_assert", "static_cast", "std", "subroutine",
    "super", "target", "template", "this", "thread_local", "throw", "trait", "try", "type",
    "typedef", "typeid", "typename", "typeof", "union", "unless", "unorm", "unsafe", "unsized",
    "use", "using", "varying", "virtual", "volatile", "wgsl", "where", "with", "writeonly",
    "yield");

constexpr size_t kFirstBoolean = *kWords.Find("true");
constexpr size_t kFirstReserved = *kWords.Find("NULL");

constexpr TokenKind KeywordAt(size_t position) {
  return static_cast<TokenKind>(static_cast<size_t>(TokenKind::kUnderscore) + position);
}
static_assert(KeywordAt(*kWords.Find("while")) == TokenKind::kWhile);

}  // namespace

std::span<const std::string_view> Keywords() {
  return std::span(kWords.names()).subspan(1, kFirstReserved - 1);
}

TokenKind ClassifyWord(std::string_view word) {
  const std::optional<size_t> position = kWords.Find(word);
  if (!position) {
    return word.starts_with("__") ? TokenKind::kDoubleUnderscoreName : TokenKind::kIdentifier;
  }
  if (*position < kFirstBoolean) return KeywordAt(*position);
  return *position < kFirstReserved ? TokenKind::kBoolLiteral : TokenKind::kReservedWord;
}

}  // namespace sheen::parser
