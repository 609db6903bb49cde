#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sheen/export.h"

namespace sheen {

namespace api {
struct Bridge;
struct Compilation;
class Syntax;
}  // namespace api

// Both count from 1. A column counts Unicode code points.
struct Position {
  bool operator==(const Position&) const = default;

  uint32_t line = 1;
  uint32_t column = 1;
};

// A stretch of a module's source, of a define's expression, or of a query.
class SHEEN_API Location {
 public:
  // CompileOptions::name, a path in a project, or a name in angle brackets for a text that is not
  // the module's.
  std::string_view file() const;
  Position start() const;
  // Just past the last character.
  Position end() const;
  // In bytes, from the start of the file.
  uint32_t offset() const;
  uint32_t length() const;
  std::string_view text() const;

 private:
  friend struct api::Bridge;
  Location(std::shared_ptr<const api::Syntax> syntax, uint32_t begin, uint32_t end)
      : syntax_(std::move(syntax)), begin_(begin), end_(end) {}

  std::shared_ptr<const api::Syntax> syntax_;
  uint32_t begin_;
  uint32_t end_;
};

enum class Severity : uint8_t { kInfo, kWarning, kError };
enum class Phase : uint8_t { kShaderCreation, kPipelineCreation, kExecution };

// "info", "warning" or "error".
SHEEN_API std::string_view ToString(Severity severity);
// "shader-creation", "pipeline-creation" or "execution".
SHEEN_API std::string_view ToString(Phase phase);

struct Note {
  std::string message;  // May hold several lines.
  std::optional<Location> location;
};

// Puts `text` in place of what is at `location`. An empty location inserts.
struct Edit {
  Location location;
  std::string text;
};

// One way to mend the source. Its edits do not overlap, and are made together.
struct Fix {
  std::string message;
  std::vector<Edit> edits;
};

struct Diagnostic {
  Severity severity;
  Phase phase;
  std::string message;
  Location location;  // Empty, at the start of the file, if no one place is at fault.
  std::vector<Note> notes;
  std::string_view code = {};  // The stable name of its kind, which lasts as long as the program.
  std::vector<Fix> fixes = {};
};

enum class WarningAction : uint8_t { kOff, kWarn, kError };

struct WarningSetting {
  std::string code;  // One of WarningCodes(), or "all".
  WarningAction action = WarningAction::kWarn;
};

SHEEN_API std::span<const std::string_view> WarningCodes();

// The outcome of something that can fail. It has a value exactly when no diagnostic is an error.
template <typename T>
struct [[nodiscard]] Result {
  explicit operator bool() const { return value.has_value(); }
  const T& operator*() const { return *value; }
  const T* operator->() const { return &*value; }

  std::optional<T> value;
  std::vector<Diagnostic> diagnostics;
};

enum class Color : uint8_t { kNone, kAnsi };

// Lines for a terminal: `file:line:column: error: message`, the underlined source, then the notes
// and the fixes. A warning ends with its code.
SHEEN_API std::string Render(const Diagnostic& diagnostic, Color color = Color::kNone);

// `text` with escapes for control characters, invisible formatting and bytes that are not UTF-8.
SHEEN_API std::string EscapeForTerminal(std::string_view text);

}  // namespace sheen
