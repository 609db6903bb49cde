// libc++'s to_chars has 100 KB of tables for a given precision, which Sheen seldom asks for. The
// Makefile has the linker put these two in place of the functions that use them. printf is exact
// too.

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdio>

namespace {

std::to_chars_result Print(char* first, char* last, const char* format, uint32_t precision,
                           double value) {
  const int length = std::snprintf(first, last - first, format, static_cast<int>(precision), value);
  if (length >= last - first) return {last, std::errc::value_too_large};
  return {first + length, std::errc()};
}

}  // namespace

std::to_chars_result PrintScientific(char* first, char* last, double value, uint32_t precision) asm(
    "__wrap__ZNSt3__218__d2exp_buffered_nEPcS0_dj");
std::to_chars_result PrintScientific(char* first, char* last, double value, uint32_t precision) {
  return Print(first, last, "%.*e", precision, value);
}

std::to_chars_result PrintFixed(char* first, char* last, double value, uint32_t precision) asm(
    "__wrap__ZNSt3__220__d2fixed_buffered_nEPcS0_dj");
std::to_chars_result PrintFixed(char* first, char* last, double value, uint32_t precision) {
  return Print(first, last, "%.*f", precision, value);
}
