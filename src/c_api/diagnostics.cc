#include <string>

#include "src/c_api/handles.h"

namespace sheen::c_api {

static_assert(Mirrors(SHEEN_SEVERITY_ERROR, Severity::kError));
static_assert(Mirrors(SHEEN_PHASE_PIPELINE_CREATION, Phase::kPipelineCreation));

SHEEN_EXPORT_C size_t sheen_diagnostics_count(const sheen_diagnostics* diagnostics) {
  return diagnostics != nullptr ? diagnostics->held.size() : 0;
}

SHEEN_EXPORT_C sheen_status sheen_diagnostics_get(const sheen_diagnostics* diagnostics,
                                                  size_t index, sheen_diagnostic* diagnostic) {
  if (IsMisused(diagnostic, diagnostics)) return SHEEN_NULL_ARGUMENT;
  if (index >= diagnostics->held.size()) return SHEEN_OUT_OF_RANGE;
  const Diagnostic& found = diagnostics->held[index];
  *diagnostic = {static_cast<sheen_severity>(found.severity), static_cast<sheen_phase>(found.phase),
                 ToC(found.message), ToC(found.location), found.notes.size()};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_diagnostics_get_note(const sheen_diagnostics* diagnostics,
                                                       size_t index, size_t note_index,
                                                       sheen_note* note) {
  if (IsMisused(note, diagnostics)) return SHEEN_NULL_ARGUMENT;
  const std::vector<Diagnostic>& all = diagnostics->held;
  if (index >= all.size() || note_index >= all[index].notes.size()) return SHEEN_OUT_OF_RANGE;
  const Note& found = all[index].notes[note_index];
  *note = {ToC(found.message), found.location ? ToC(*found.location) : sheen_location{}};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_diagnostics_render(const sheen_diagnostics* diagnostics,
                                                     bool color, char** text) {
  if (IsMisused(text, diagnostics)) return SHEEN_NULL_ARGUMENT;
  std::string rendered;
  for (const Diagnostic& diagnostic : diagnostics->held) {
    rendered += Render(diagnostic, color ? Color::kAnsi : Color::kNone);
  }
  return Give(rendered, text);
}

}  // namespace sheen::c_api
