#include "src/link/bundle.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <memory>
#include <optional>

#include "src/link/paths.h"

namespace sheen::link {
namespace {

bool TakeMark(std::string_view& rest, char mark) {
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
  if (!rest.starts_with(mark)) return false;
  rest.remove_prefix(1);
  return true;
}

// Takes what follows a backslash. A serialiser needs `\u` only for control characters.
std::optional<char> TakeEscape(std::string_view& rest) {
  constexpr std::string_view kLetters = "nrtfv\\/\"'";
  constexpr std::string_view kMeanings = "\n\r\t\f\v\\/\"'";
  if (const size_t index = rest.empty() ? rest.npos : kLetters.find(rest[0]); index != rest.npos) {
    rest.remove_prefix(1);
    return kMeanings[index];
  }
  constexpr size_t kLength = 5;
  int8_t ascii = -1;
  if (rest.size() < kLength || rest[0] != 'u') return std::nullopt;
  const char* const end = rest.data() + kLength;
  if (std::from_chars(&rest[1], end, ascii, 16).ptr != end || ascii < 0) return std::nullopt;
  rest.remove_prefix(kLength);
  return static_cast<char>(ascii);
}

std::optional<std::string> TakeStringLiteral(std::string_view& rest) {
  const char quote = TakeMark(rest, '"') ? '"' : TakeMark(rest, '\'') ? '\'' : '\0';
  std::string text;
  while (quote != '\0' && !rest.empty()) {
    const char byte = rest[0];
    rest.remove_prefix(1);
    if (byte == quote) return text;
    const std::optional<char> meant = byte == '\\' ? TakeEscape(rest) : byte;
    if (!meant) break;
    text += *meant;
  }
  return std::nullopt;
}

}  // namespace

Bundle::Bundle(const File& script) {
  std::string_view rest = script.text();
  do {
    const size_t key = rest.find("modules");
    if (key == std::string_view::npos) return;
    rest.remove_prefix(key + std::string_view("modules").size());
    TakeMark(rest, '"');
  } while (!TakeMark(rest, ':') || !TakeMark(rest, '{'));

  while (!TakeMark(rest, '}')) {
    const std::optional<std::string> name = TakeStringLiteral(rest);
    const auto text = name && TakeMark(rest, ':') ? TakeStringLiteral(rest) : std::nullopt;
    if (!text) {
      modules_.clear();
      return;
    }
    const std::string path = JoinPath("", *name);
    modules_[path] = std::make_shared<File>(std::string(script.path()) + "/" + path, *text,
                                            script.identity() + "/" + path);
    TakeMark(rest, ',');
  }
}

FilePtr Bundle::Find(const std::string& path) const {
  const auto found = modules_.find(path);
  return found != modules_.end() ? found->second : nullptr;
}

}  // namespace sheen::link
