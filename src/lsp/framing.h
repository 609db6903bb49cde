#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The protocol's base layer: a header, a blank line, and that many bytes of JSON.
namespace sheen::lsp {

// Twice the longest source, for JSON's escapes. A longer message is cut, and so is not valid.
inline constexpr size_t kMessageBytes = size_t{128} << 20;

std::string Frame(std::string_view body);

// Divides a stream into messages. Valid JSON cannot hold a Content-Length line, so each such line
// starts a message, and a wrong length or any stray text spoils no more than one.
class MessageReader {
 public:
  // The bodies that `bytes` complete.
  std::vector<std::string> Feed(std::string_view bytes);

 private:
  void EndLine(std::vector<std::string>& bodies);

  std::string line_;              // Only its end, if it is long.
  std::optional<size_t> length_;  // Of the message that is being read.
  std::optional<std::string> body_;
};

// Replaces what an editor's text may hold and JSON may not: a byte that is not UTF-8, or half of a
// surrogate pair. Each keeps its length, so later positions still hold.
std::string WithValidUnicode(std::string json);

}  // namespace sheen::lsp
