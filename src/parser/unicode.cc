#include "src/parser/unicode.h"

#include "src/base/utf8.h"

namespace sheen::parser {
namespace {

#include "src/parser/xid_tables.inc"

}  // namespace

bool IsXidStart(char32_t code_point) { return IsWithin(kXidStartBoundaries, code_point); }

bool IsXidContinue(char32_t code_point) { return IsWithin(kXidContinueBoundaries, code_point); }

bool IsUnicodeBlank(char32_t code_point) {
  return code_point == 0x85 || code_point == 0x200e || code_point == 0x200f ||
         code_point == 0x2028 || code_point == 0x2029;
}

}  // namespace sheen::parser
