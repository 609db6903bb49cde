#include "src/parser/encoding.h"

#include <string_view>

#include "src/base/ascii.h"
#include "src/base/utf8.h"
#include "src/parser/scan.h"

namespace sheen::parser {
namespace {

// The position of the first null character or invalid sequence, or the size of the text.
size_t FindBadByte(std::string_view text) {
  size_t at = 0;
  while (true) {
    at = scan::Skip<scan::PlainText>(text.data() + at) - text.data();
    const CodePoint code_point = DecodeUtf8(text.substr(at));
    if (code_point.value == 0) return at;
    at += code_point.length;
  }
}

}  // namespace

bool CheckEncoding(const Source& source, diag::List& diagnostics) {
  const std::string_view text = source.text();
  const auto bad = static_cast<uint32_t>(FindBadByte(text));
  if (bad == text.size()) return true;

  const Span at{source.span().begin + bad, source.span().begin + bad + 1};
  if (text[bad] == '\0') {
    diagnostics.Error("bad-encoding"_code, at, "WGSL is UTF-8 text without null characters");
  } else {
    diagnostics.Error("bad-encoding"_code, at,
                      "byte 0x$0 is not valid UTF-8; save the text as UTF-8",
                      Hexadecimal(static_cast<uint8_t>(text[bad]), 2));
  }
  return false;
}

}  // namespace sheen::parser
