#include "src/link/bundle.h"

#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/strip.h"
#include "src/link/paths.h"

namespace sheen::link {
namespace {

bool TakeMark(absl::string_view& rest, absl::string_view mark) {
  rest = absl::StripLeadingAsciiWhitespace(rest);
  return absl::ConsumePrefix(&rest, mark);
}

// The escapes that a JavaScript serialiser writes are all C's too.
std::optional<std::string> TakeStringLiteral(absl::string_view& rest) {
  const char quote = TakeMark(rest, "\"") ? '"' : TakeMark(rest, "'") ? '\'' : '\0';
  size_t length = 0;
  while (length < rest.size() && rest[length] != quote) length += rest[length] == '\\' ? 2 : 1;
  std::string text;
  if (quote == '\0' || length >= rest.size() || !absl::CUnescape(rest.substr(0, length), &text)) {
    return std::nullopt;
  }
  rest.remove_prefix(length + 1);
  return text;
}

}  // namespace

Bundle::Bundle(const File& script) {
  absl::string_view rest(script.text().data(), script.text().size());
  do {
    const size_t key = rest.find("modules");
    if (key == absl::string_view::npos) return;
    rest.remove_prefix(key + std::string_view("modules").size());
    absl::ConsumePrefix(&rest, "\"");
  } while (!TakeMark(rest, ":") || !TakeMark(rest, "{"));

  while (!TakeMark(rest, "}")) {
    const std::optional<std::string> name = TakeStringLiteral(rest);
    const auto text = name && TakeMark(rest, ":") ? TakeStringLiteral(rest) : std::nullopt;
    if (!text) {
      modules_.clear();
      return;
    }
    const std::string path = JoinPath("", *name);
    modules_[path] = std::make_shared<File>(std::string(script.path()) + "/" + path, *text,
                                            script.identity() + "/" + path);
    TakeMark(rest, ",");
  }
}

FilePtr Bundle::Find(const std::string& path) const {
  const auto found = modules_.find(path);
  return found != modules_.end() ? found->second : nullptr;
}

}  // namespace sheen::link
