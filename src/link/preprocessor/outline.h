#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "src/base/diagnostics.h"
#include "src/link/file.h"

namespace sheen::link {

enum class DirectiveKind : uint8_t {
  kUnknown,
  kEmpty,
  kDefine,
  kUndef,
  kInclude,
  kImport,
  kPragma,
  kError,
  kLine,
  kIf,
  kIfdef,
  kIfndef,
  kElif,
  kElifdef,
  kElifndef,
  kElse,
  kEndif,
};

bool OpensChain(DirectiveKind kind);
// The names of the directives, without '#'.
std::vector<std::string_view> DirectiveNames();

// Spans are offsets in the file.
struct Directive {
  DirectiveKind kind = DirectiveKind::kUnknown;
  Span line;      // With its indentation and its line break.
  Span name;      // From the '#'.
  Span operands;  // From the first token after the name to the last.
  // For an arm of a chain, the index of the next arm, or of the `#endif`.
  uint32_t next_arm = 0;
};

// A file's directives. They are the same for every variant, and let one skip a branch unread.
struct Outline {
  static constexpr CacheSlot kCacheSlot = CacheSlot::kDirectives;

  explicit Outline(const File& file);

  std::vector<Directive> directives;
  // At most one. After it, the directives are of no use.
  std::vector<diag::Diagnostic> errors;
};

}  // namespace sheen::link
