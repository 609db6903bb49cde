#include "src/lsp/surroundings.h"

namespace sheen::lsp {
namespace {

// If `tokens` end in a type such as `array<f32, 4>`, the position of its name.
std::optional<size_t> StartOfTemplatedName(std::span<const Token> tokens) {
  constexpr size_t kLongestList = 64;
  ptrdiff_t depth = 0;
  for (size_t at = tokens.size(); at-- > 1 && tokens.size() - at < kLongestList;) {
    const std::string_view text = tokens[at].text;
    depth += std::ranges::count(text, '>') - std::ranges::count(text, '<');
    if (depth > 0) continue;
    const std::string_view name = tokens[at - 1].text;
    const bool takes_list = name.starts_with("vec") || name.starts_with("mat") ||
                            IsOneOf(name, {"array", "bitcast", "bufferView", "bufferArrayView"});
    return text == "<" && takes_list ? std::optional(at - 1) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

std::optional<OpenCall> OpenCallOf(std::span<const Token> before) {
  uint32_t depth = 0;
  uint32_t commas = 0;
  for (size_t at = before.size(); at-- > 1;) {
    const std::string_view text = before[at].text;
    if (IsOneOf(text, {";", "{", "}"})) break;
    if (text == ")" || text == "]") ++depth;
    if (text == "," && depth == 0) ++commas;
    if (text.ends_with('>')) at = StartOfTemplatedName(before.first(at + 1)).value_or(at);
    if (text != "(" && text != "[") continue;
    if (depth > 0) {
      --depth;
      continue;
    }
    const size_t callee = StartOfTemplatedName(before.first(at)).value_or(at - 1);
    const bool is_named =
        before[callee].kind == Token::Kind::kName || Back(before.first(callee), 1) == "@";
    if (text == "(" && is_named) return OpenCall{callee, commas};
    commas = 0;
  }
  return std::nullopt;
}

std::string_view AttributeAround(std::span<const Token> before) {
  const std::optional<OpenCall> call = OpenCallOf(before);
  return call && Back(before.first(call->callee), 1) == "@" ? before[call->callee].text : "";
}

std::string_view DirectiveAt(const Text& text, uint32_t offset) {
  const std::span<const Token> line = text.TokensBefore(offset).subspan(
      text.TokensBefore(std::min(offset, text.StartOfLine(offset))).size());
  if (line.empty() || line[0].text != "#") return "";
  return line.size() > 1 ? line[1].text : "#";
}

}  // namespace sheen::lsp
