#pragma once

// The classes of code points past ASCII that WGSL's tokens are defined by.
namespace sheen::parser {

bool IsXidStart(char32_t code_point);
bool IsXidContinue(char32_t code_point);
bool IsUnicodeBlank(char32_t code_point);

}  // namespace sheen::parser
