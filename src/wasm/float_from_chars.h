#pragma once

// The Makefile puts this before each file. libc++ has no from_chars for floats, which the tool and
// toml++ call. toml++ would otherwise use streams, which bring 100 KB of locales.
#define TOML_INT_CHARCONV 1
#define TOML_FLOAT_CHARCONV 1

#ifdef __EMSCRIPTEN__
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace std {
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  // strtod also takes blanks, a plus sign and hexadecimal.
  const string_view all(first, last - first);
  const string text(all.substr(0, all.starts_with('+') ? 0 : all.find_first_of(" \t\n\v\f\rxX")));
  char* end = nullptr;
  const double number = strtod(text.c_str(), &end);
  if (end == text.c_str()) return {first, errc::invalid_argument};
  const char* stop = first + (end - text.c_str());
  if (isinf(number) && text.find_first_of("iI") == string::npos) {
    return {stop, errc::result_out_of_range};
  }
  value = number;
  return {stop, errc()};
}
}  // namespace std
#endif
