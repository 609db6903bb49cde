// Diagnostics as text for a terminal.

#include <string>
#include <string_view>
#include <utility>

#include "sheen/diagnostic.h"
#include "src/api/bridge.h"
#include "src/api/excerpt.h"
#include "src/base/format.h"
#include "src/base/warnings.h"
#include "src/link/place.h"

namespace sheen {
namespace {

// The parameters of ANSI escape sequences.
constexpr std::string_view kBold = "1";
constexpr std::string_view kRed = "1;31";
constexpr std::string_view kGreen = "1;32";
constexpr std::string_view kMagenta = "1;35";
constexpr std::string_view kCyan = "1;36";

class Renderer {
 public:
  explicit Renderer(Color color) : color_(color) {}

  // `location` may be null.
  void Add(const Location* location, std::string_view label, std::string_view style,
           std::string_view message) {
    if (location != nullptr) {
      const auto [line, column] = location->start();
      AddStyled(kBold, Format("$0:$1:$2: ", EscapeForTerminal(location->file()), line, column));
    } else {
      text_ += "  ";
    }
    AddStyled(style, Format("$0: ", label));
    AddMessage(message);
    if (location != nullptr) AddExcerpt(*location, style);
  }

  std::string Take() { return std::move(text_); }

 private:
  void AddStyled(std::string_view style, std::string_view text) {
    text_ += Format(color_ == Color::kAnsi ? "\x1b[$0m$1\x1b[0m" : "$1", style, text);
  }

  // Later lines are indented, so that none can pass for the start of a diagnostic.
  void AddMessage(std::string_view message) {
    for (std::string_view indent = "";; indent = "    ") {
      const size_t end = message.find('\n');
      text_ += Format("$0$1\n", indent, EscapeForTerminal(message.substr(0, end)));
      if (end == std::string_view::npos || end + 1 == message.size()) return;
      message.remove_prefix(end + 1);
    }
  }

  void AddExcerpt(const Location& location, std::string_view style) {
    const link::Place place =
        api::Bridge::SyntaxOf(location).PlaceOf(api::Bridge::Unwrap(location));
    const bool is_about_whole_text = place.local == Span();
    if (is_about_whole_text) return;
    const api::Excerpt excerpt =
        api::MakeExcerpt(place.source->text(), place.local.begin, place.local.end);
    if (excerpt.line.empty()) return;
    text_ += Format("  $0\n  $1", excerpt.line, std::string(excerpt.underline_start, ' '));
    AddStyled(style, std::string(excerpt.underline_width, '^'));
    text_ += '\n';
  }

  Color color_;
  std::string text_;
};

std::string_view StyleOf(Severity severity) {
  if (severity == Severity::kError) return kRed;
  return severity == Severity::kWarning ? kMagenta : kCyan;
}

}  // namespace

std::string Render(const Diagnostic& diagnostic, Color color) {
  Renderer renderer(color);
  renderer.Add(&diagnostic.location, ToString(diagnostic.severity), StyleOf(diagnostic.severity),
               diag::FindWarning(diagnostic.code)
                   ? Format("$0 [$1]", diagnostic.message, diagnostic.code)
                   : diagnostic.message);
  for (const Note& note : diagnostic.notes) {
    renderer.Add(note.location ? &*note.location : nullptr, "note", kCyan, note.message);
  }
  for (const Fix& fix : diagnostic.fixes) renderer.Add(nullptr, "fix", kGreen, fix.message);
  return renderer.Take();
}

}  // namespace sheen
