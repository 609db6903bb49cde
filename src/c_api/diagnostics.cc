#include <string>

#include "src/c_api/handles.h"

namespace sheen::c_api {

static_assert(Mirrors(SHEEN_SEVERITY_ERROR, Severity::kError));
static_assert(Mirrors(SHEEN_PHASE_EXECUTION, Phase::kExecution));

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

SHEEN_EXPORT_C sheen_status sheen_diagnostics_get_code(const sheen_diagnostics* diagnostics,
                                                       size_t index, sheen_string_view* code) {
  if (IsMisused(code, diagnostics)) return SHEEN_NULL_ARGUMENT;
  if (index >= diagnostics->held.size()) return SHEEN_OUT_OF_RANGE;
  *code = ToC(diagnostics->held[index].code);
  return SHEEN_OK;
}

SHEEN_EXPORT_C size_t sheen_diagnostics_fix_count(const sheen_diagnostics* diagnostics,
                                                  size_t index) {
  return index < sheen_diagnostics_count(diagnostics) ? diagnostics->held[index].fixes.size() : 0;
}

SHEEN_EXPORT_C sheen_status sheen_diagnostics_get_fix(const sheen_diagnostics* diagnostics,
                                                      size_t index, size_t fix_index,
                                                      sheen_fix* fix) {
  if (IsMisused(fix, diagnostics)) return SHEEN_NULL_ARGUMENT;
  if (fix_index >= sheen_diagnostics_fix_count(diagnostics, index)) return SHEEN_OUT_OF_RANGE;
  const Fix& found = diagnostics->held[index].fixes[fix_index];
  *fix = {ToC(found.message), found.edits.size()};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_diagnostics_get_edit(const sheen_diagnostics* diagnostics,
                                                       size_t index, size_t fix_index,
                                                       size_t edit_index, sheen_edit* edit) {
  if (IsMisused(edit, diagnostics)) return SHEEN_NULL_ARGUMENT;
  if (fix_index >= sheen_diagnostics_fix_count(diagnostics, index)) return SHEEN_OUT_OF_RANGE;
  const Edit* found = ItemAt(diagnostics->held[index].fixes[fix_index].edits, edit_index);
  if (found == nullptr) return SHEEN_OUT_OF_RANGE;
  *edit = {ToC(found->location), ToC(found->text)};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_get_warning_code(size_t index, sheen_string_view* code) {
  if (IsMisused(code)) return SHEEN_NULL_ARGUMENT;
  if (index >= WarningCodes().size()) return SHEEN_OUT_OF_RANGE;
  *code = ToC(WarningCodes()[index]);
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
