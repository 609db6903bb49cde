#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/base/diagnostic_code.h"
#include "src/base/format.h"
#include "src/base/source.h"

namespace sheen::diag {

class WarningPolicy;

enum class Severity : uint8_t { kOff, kInfo, kWarning, kError };
enum class Phase : uint8_t { kShaderCreation, kPipelineCreation, kExecution };

struct Note {
  std::optional<Span> span;
  std::string message;  // May hold several lines, such as a table.
};

// Puts `text` in place of `span`. An empty span inserts.
struct Edit {
  Span span;
  std::string text;
};

// One way to mend the source. Its edits do not overlap, and are made together.
struct Fix {
  std::string message;
  std::vector<Edit> edits;
};

struct Diagnostic {
  template <typename... Args>
  Diagnostic& AddNote(std::optional<Span> at, std::string_view pattern, const Args&... args) {
    notes.push_back({at, Format(pattern, args...)});
    return *this;
  }
  Diagnostic& AddFix(std::string description, std::vector<Edit> edits);

  Severity severity = Severity::kError;
  Phase phase = Phase::kShaderCreation;
  Code code;
  Span span;
  std::string message;
  std::vector<Note> notes = {};
  std::vector<Fix> fixes = {};
};

// The diagnostics of one compilation. Errors, and the rest, are each capped at
// limits::kDiagnostics.
class List {
 public:
  // The reference lasts until the next diagnostic is added.
  template <typename... Args>
  [[gnu::cold, gnu::noinline]] Diagnostic& Error(Code code, Span span, std::string_view pattern,
                                                 const Args&... args) {
    return Add(Severity::kError, code, span, full() ? std::string() : Format(pattern, args...));
  }
  // `code` is one of WarningCodes().
  template <typename... Args>
  [[gnu::cold, gnu::noinline]] Diagnostic& Warn(Code code, Span span, std::string_view pattern,
                                                const Args&... args) {
    return Add(Severity::kWarning, code, span, Format(pattern, args...));
  }
  Diagnostic& Add(Severity severity, Code code, Span span, std::string message);

  // Applies to the diagnostics added from now on.
  void set_phase(Phase phase) { phase_ = phase; }

  bool has_errors() const { return error_count_ > 0; }
  uint32_t error_count() const { return error_count_; }
  // Whether further errors are dropped, so that no effort need go into explaining them.
  bool full() const;

  // The diagnostics in source order, followed by a notice if some were dropped. Only
  // here does `policy` apply, so a warning that it makes an error never cuts a compilation short.
  std::vector<Diagnostic> TakeSorted(const WarningPolicy& policy);

 private:
  std::vector<Diagnostic> kept_;
  std::optional<Diagnostic> dropped_;
  uint32_t error_count_ = 0;
  // By place in WarningCodes(). Each is capped alone, as the policy may turn the others off.
  std::vector<uint32_t> warning_counts_;
  Phase phase_ = Phase::kShaderCreation;
};

}  // namespace sheen::diag
