#pragma once

#include "src/parser/token.h"

namespace sheen::parser {

struct Number {
  const char* end;
  TokenKind kind;
  const char* fault = nullptr;  // Why it is not a literal after all.
};

// Finds the extent and type of the numeric literal at `text`, which starts with a digit, or with
// a point and a digit.
Number ScanNumber(const char* text);

}  // namespace sheen::parser
