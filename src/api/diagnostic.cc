#include "sheen/diagnostic.h"

#include <utility>

#include "src/api/bridge.h"
#include "src/base/lines.h"
#include "src/base/warnings.h"
#include "src/link/explain.h"
#include "src/link/place.h"

namespace sheen {
namespace {

Position PositionIn(const link::Place& place, uint32_t offset) {
  const TextPoint point = place.source->lines().At(offset);
  return {place.Renumbered(point.line) + 1, point.column + 1};
}

}  // namespace

std::string_view Location::file() const { return syntax_->PlaceOf({begin_, end_}).path(); }
std::string_view Location::text() const { return syntax_->PlaceOf({begin_, end_}).text(); }
uint32_t Location::length() const { return syntax_->PlaceOf({begin_, end_}).local.length(); }

Position Location::start() const {
  const link::Place place = syntax_->PlaceOf({begin_, end_});
  return PositionIn(place, place.local.begin);
}

Position Location::end() const {
  const link::Place place = syntax_->PlaceOf({begin_, end_});
  return PositionIn(place, place.local.end);
}

uint32_t Location::offset() const {
  const link::Place place = syntax_->PlaceOf({begin_, end_});
  if (place.file != nullptr) return place.local.begin + place.file->skipped_bytes();
  return place.local.begin + (place.source->span().begin == 0 ? syntax_->skipped_bytes : 0);
}

std::string_view ToString(Severity severity) {
  if (severity == Severity::kError) return "error";
  return severity == Severity::kWarning ? "warning" : "info";
}

std::string_view ToString(Phase phase) {
  if (phase == Phase::kExecution) return "execution";
  return phase == Phase::kShaderCreation ? "shader-creation" : "pipeline-creation";
}

std::span<const std::string_view> WarningCodes() { return diag::WarningCodes(); }

namespace api {
namespace {

Severity PublicSeverity(diag::Severity severity) {
  if (severity == diag::Severity::kError) return Severity::kError;
  return severity == diag::Severity::kWarning ? Severity::kWarning : Severity::kInfo;
}

Phase PublicPhase(diag::Phase phase) {
  if (phase == diag::Phase::kExecution) return Phase::kExecution;
  return phase == diag::Phase::kShaderCreation ? Phase::kShaderCreation : Phase::kPipelineCreation;
}

}  // namespace

std::vector<Diagnostic> Publish(const SyntaxPtr& syntax, diag::List& diagnostics) {
  std::vector<Diagnostic> published;
  std::vector<diag::Diagnostic> sorted = diagnostics.TakeSorted(syntax->warning_policy);
  if (syntax->origins != nullptr) link::Explain(*syntax->origins, syntax->tree.sources, sorted);
  for (diag::Diagnostic& diagnostic : sorted) {
    std::vector<Note> notes;
    for (diag::Note& note : diagnostic.notes) {
      notes.push_back({std::move(note.message), std::nullopt});
      if (note.span) notes.back().location = Bridge::Wrap(syntax, *note.span);
    }
    std::vector<Fix> fixes;
    for (diag::Fix& fix : diagnostic.fixes) {
      fixes.push_back({std::move(fix.message), {}});
      for (diag::Edit& edit : fix.edits) {
        fixes.back().edits.push_back({Bridge::Wrap(syntax, edit.span), std::move(edit.text)});
      }
    }
    published.push_back({PublicSeverity(diagnostic.severity), PublicPhase(diagnostic.phase),
                         std::move(diagnostic.message), Bridge::Wrap(syntax, diagnostic.span),
                         std::move(notes), diagnostic.code.name, std::move(fixes)});
  }
  return published;
}

}  // namespace api
}  // namespace sheen
