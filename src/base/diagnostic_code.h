#pragma once

#include <cstddef>
#include <string_view>

namespace sheen {
namespace diag {

// The stable name of a kind of diagnostic, written "like-this"_code. docs/diagnostics.md has each.
struct Code {
  std::string_view name;
};

// Never defined, so a code that calls it stops the compilation.
void CodeIsNotKebabCase();

}  // namespace diag

consteval diag::Code operator""_code(const char* text, size_t size) {
  const std::string_view name(text, size);
  for (const char c : name) {
    if (c != '-' && (c < 'a' || c > 'z') && (c < '0' || c > '9')) diag::CodeIsNotKebabCase();
  }
  return {name};
}

}  // namespace sheen
