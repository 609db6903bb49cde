#include "src/lsp/framing.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "src/batch/text.h"

namespace sheen::lsp {
namespace {

std::optional<size_t> ContentLengthIn(const std::string& line) {
  constexpr std::string_view kName = "content-length:";
  const size_t name = batch::AsciiLower(line).rfind(kName);
  if (name == std::string::npos) return std::nullopt;
  constexpr std::string_view kBlanks = " \t\r\n";
  std::string digits = line.substr(name + kName.size());
  digits.erase(digits.find_last_not_of(kBlanks) + 1).erase(0, digits.find_first_not_of(kBlanks));
  size_t length = kMessageBytes;
  const char* const end = digits.data() + digits.size();
  if (digits.empty() || std::from_chars(digits.data(), end, length).ptr != end) return std::nullopt;
  return std::min(length, kMessageBytes);
}

// The length of the character that `text` starts with, or zero if that is not UTF-8.
size_t CharacterLength(std::string_view text) {
  const auto byte = [&](size_t at) {
    return at < text.size() ? static_cast<uint8_t>(text[at]) : 0;
  };
  const int lead = byte(0);
  if (lead < 0x80) return 1;
  const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  const int least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
  const int greatest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
  if (lead < 0xc2 || lead > 0xf4 || byte(1) < least || byte(1) > greatest) return 0;
  for (size_t at = 2; at < length; ++at) {
    if ((byte(at) & 0xc0) != 0x80) return 0;
  }
  return length;
}

// Whether `text` starts with the escape of one of the 1024 code units from `first`.
bool IsSurrogateEscape(std::string_view text, uint32_t first) {
  uint32_t unit = 0;
  if (text.size() >= 6 && text.starts_with("\\u"))
    std::from_chars(&text[2], &text[5] + 1, unit, 16);
  return unit >= first && unit < first + 0x400;
}

}  // namespace

std::string Frame(std::string_view body) {
  return "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + std::string(body);
}

std::vector<std::string> MessageReader::Feed(std::string_view bytes) {
  constexpr size_t kLineEndBytes = 80;
  std::vector<std::string> bodies;
  while (!bytes.empty()) {
    std::string_view part = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    if (body_) {
      part = part.substr(0, *length_ - body_->size());
      *body_ += part;
    }
    bytes.remove_prefix(part.size());
    line_ += part.substr(part.size() - std::min(part.size(), kLineEndBytes));
    line_.erase(0, line_.size() - std::min(line_.size(), kLineEndBytes));
    if (line_.ends_with('\n')) EndLine(bodies);
    if (body_ && body_->size() == *length_) {
      bodies.push_back(*std::exchange(body_, std::nullopt));
      length_.reset();
    }
  }
  return bodies;
}

void MessageReader::EndLine(std::vector<std::string>& bodies) {
  const std::string line = std::exchange(line_, {});
  if (const std::optional<size_t> length = ContentLengthIn(line)) {
    if (body_) bodies.push_back(*std::exchange(body_, std::nullopt));
    length_ = length;
  } else if (length_ && !body_ && (line == "\r\n" || line == "\n")) {
    body_.emplace();
  }
}

std::string WithValidUnicode(std::string json) {
  for (size_t at = 0; at < json.size();) {
    const std::string_view rest = std::string_view(json).substr(at);
    size_t length = rest.starts_with("\\\\") ? 2 : CharacterLength(rest);
    if (IsSurrogateEscape(rest, 0xd800) && IsSurrogateEscape(rest.substr(6), 0xdc00)) {
      length = 12;
    } else if (IsSurrogateEscape(rest, 0xd800) || IsSurrogateEscape(rest, 0xdc00)) {
      json.replace(at, 6, "\\ufffd");
    } else if (length == 0) {
      json[at] = '?';
    }
    at += std::max<size_t>(length, 1);
  }
  return json;
}

}  // namespace sheen::lsp
