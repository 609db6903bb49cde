#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "src/lsp/text.h"

// What the tokens before a place tell of it, in code that need not parse.
namespace sheen::lsp {

// The text of the token that is `count` from the end, or nothing.
inline std::string_view Back(std::span<const Token> tokens, size_t count) {
  return count <= tokens.size() ? tokens[tokens.size() - count].text : "";
}

inline bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// The innermost `name(` that is still open.
struct OpenCall {
  size_t callee = 0;  // Among the tokens.
  uint32_t commas = 0;
};
std::optional<OpenCall> OpenCallOf(std::span<const Token> before);

// The name of the attribute whose arguments are still open, if any.
std::string_view AttributeAround(std::span<const Token> before);

// The word after the '#' that starts the line, or "#" if there is none. Empty for any other line.
std::string_view DirectiveAt(const Text& text, uint32_t offset);

}  // namespace sheen::lsp
