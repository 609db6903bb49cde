#include "src/parser/encoding.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "absl/strings/str_format.h"
#include "src/base/utf8.h"
#include "src/parser/scan.h"

namespace sheen::parser {
namespace {

using namespace std::string_view_literals;

// How much of a text is looked at to guess its nature.
constexpr size_t kSampleBytes = 512;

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

// Without a byte order mark, UTF-16 shows as text in which every other byte is zero.
bool LooksLikeUtf16(std::string_view sample) {
  if (sample.starts_with("\xff\xfe") || sample.starts_with("\xfe\xff")) return true;
  size_t zeros[2] = {};
  for (size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  return more >= 2 && more * 4 > sample.size() && fewer * 16 < more;
}

bool LooksBinary(std::string_view sample) {
  const auto is_control = [](uint8_t c) { return c < '\t' || (c > '\r' && c < ' '); };
  const auto controls = static_cast<size_t>(std::ranges::count_if(sample, is_control));
  return controls >= 3 && controls * 32 > sample.size();
}

std::string DescribeEncoding(std::string_view sample) {
  if (sample.starts_with("\xff\xfe\0\0"sv) || sample.starts_with("\0\0\xfe\xff"sv)) {
    return "the text is UTF-32, but WGSL must be UTF-8";
  }
  if (LooksLikeUtf16(sample)) return "the text is UTF-16, but WGSL must be UTF-8";
  if (sample.starts_with("\x03\x02\x23\x07"))
    return "this is a binary SPIR-V module, not WGSL text";
  return LooksBinary(sample) ? "this is binary data, not WGSL text" : "";
}

}  // namespace

bool CheckEncoding(const Source& source, diag::List& diagnostics) {
  const std::string_view text = source.text();
  const uint32_t base = source.span().begin;
  if (text.starts_with("\xef\xbb\xbf")) {
    diagnostics.Error("bad-encoding"_code, {base, base + 3},
                      "WGSL forbids a byte order mark at the start of the text");
    return false;
  }
  const auto bad = static_cast<uint32_t>(FindBadByte(text));
  if (bad == text.size()) return true;

  const Span bad_byte{base + bad, base + bad + 1};
  if (const std::string whole = DescribeEncoding(text.substr(0, kSampleBytes)); !whole.empty()) {
    diagnostics.Error("bad-encoding"_code, {base, base}, "$0", whole);
  } else if (text[bad] == '\0') {
    diagnostics.Error("bad-encoding"_code, bad_byte, "WGSL forbids the null character");
  } else {
    diagnostics.Error("bad-encoding"_code, bad_byte,
                      "byte $0 is not valid UTF-8; save the text as UTF-8",
                      absl::StrFormat("0x%02X", static_cast<uint8_t>(text[bad])));
  }
  return false;
}

}  // namespace sheen::parser
