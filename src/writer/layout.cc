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
  const std::string_view before = TextBefore(sources, offset);
  return before.ends_with('\n') &&
         WithoutBlanksAtEnd(before.substr(0, before.size() - 1)).ends_with('\n');
}

}  // namespace sheen::writer
