#include "src/writer/layout.h"

#include <string_view>

namespace sheen::writer {
namespace {

std::string_view WithoutBlanksAtEnd(std::string_view text) {
  while (!text.empty() && (text.back() == ' ' || text.back() == '\t' || text.back() == '\r')) {
    text.remove_suffix(1);
  }
  return text;
}

std::string_view TextBefore(const SourceSet& sources, uint32_t offset) {
  const Source& source = sources.Find(offset);
  return WithoutBlanksAtEnd(source.text().substr(0, offset - source.span().begin));
}

}  // namespace

bool StartsLine(const SourceSet& sources, uint32_t offset) {
  return TextBefore(sources, offset).ends_with('\n');
}

bool BeginsParagraph(const SourceSet& sources, uint32_t offset) {
  std::string_view before = TextBefore(sources, offset);
  while (before.ends_with('\n')) {
    before = WithoutBlanksAtEnd(before.substr(0, before.size() - 1));
    if (before.ends_with('\n')) return true;
    // Most lines are code, and show it at their end.
    if (before.ends_with(';') || before.ends_with('{')) break;
    const size_t line = before.rfind('\n') + 1;
    const size_t start = before.find_first_not_of(" \t", line);
    if (start == std::string_view::npos || !before.substr(start).starts_with("//")) break;
    before = before.substr(0, line);
  }
  return false;
}

}  // namespace sheen::writer
