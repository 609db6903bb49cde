#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/base/format.h"
#include "src/base/source.h"

namespace sheen::diag {

enum class Severity : uint8_t { kOff, kInfo, kWarning, kError };
enum class Phase : uint8_t { kShaderCreation, kPipelineCreation };

struct Note {
  std::optional<Span> span;
  std::string message;  // May hold several lines, such as a table.
};

struct Diagnostic {
  template <typename... Args>
  Diagnostic& AddNote(std::optional<Span> at, std::string_view pattern, const Args&... args) {
    notes.push_back({at, Format(pattern, args...)});
    return *this;
  }

  Severity severity = Severity::kError;
  Phase phase = Phase::kShaderCreation;
  Span span;
  std::string message;
  std::vector<Note> notes;
};

// The diagnostics of one compilation. Errors, and the rest, are each capped at
// limits::kDiagnostics.
class List {
 public:
  // The reference lasts until the next diagnostic is added.
  template <typename... Args>
  [[gnu::cold, gnu::noinline]] Diagnostic& Error(Span span, std::string_view pattern,
                                                 const Args&... args) {
    return Add(Severity::kError, span, full() ? std::string() : Format(pattern, args...));
  }
  Diagnostic& Add(Severity severity, Span span, std::string message);

  // Applies to the diagnostics added from now on.
  void set_phase(Phase phase) { phase_ = phase; }

  bool has_errors() const { return error_count_ > 0; }
  uint32_t error_count() const { return error_count_; }
  // Whether further errors are dropped, so that no effort need go into explaining them.
  bool full() const;

  // The diagnostics in source order, followed by a notice if some were dropped.
  std::vector<Diagnostic> TakeSorted();

 private:
  std::vector<Diagnostic> kept_;
  std::optional<Diagnostic> last_dropped_;
  uint32_t error_count_ = 0;
  uint32_t other_count_ = 0;
  Phase phase_ = Phase::kShaderCreation;
};

}  // namespace sheen::diag
