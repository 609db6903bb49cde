#include "src/writer/output.h"

#include "src/base/ascii.h"

namespace sheen::writer {
namespace {

bool IsWordByte(char byte) {
  const char lower = AsciiLower(byte);
  return (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' ||
         (byte & 0x80) != 0;
}

// Whether tokens that end and start with these bytes would be read as something else.
bool WouldJoin(char last, char next) {
  return (IsWordByte(last) && IsWordByte(next)) || (last == '-' && next == '-') ||
         (last == '/' && next == '*');
}

}  // namespace

std::vector<Mapping> Output::TakeMappings() {
  std::vector<Mapping> mappings;
  for (Mapping mapping : mappings_) {
    // A space may have been needed before the token.
    while (mapping.generated < size_ && text_[mapping.generated] == ' ') ++mapping.generated;
    // The later of two is the more exact.
    if (!mappings.empty() && mappings.back().generated == mapping.generated) mappings.pop_back();
    mappings.push_back(mapping);
  }
  return mappings;
}

void Output::Grow(size_t count) { text_.resize(std::max(size_ + count, 2 * size_)); }

void Output::AppendCompactly(std::string_view tokens) {
  bool starts_token = true;
  for (const char byte : tokens) {
    if (byte != ' ') {
      if (starts_token && size_ > 0 && WouldJoin(text_[size_ - 1], byte)) *Extend(1) = ' ';
      *Extend(1) = byte;
    }
    starts_token = byte == ' ';
  }
}

}  // namespace sheen::writer
