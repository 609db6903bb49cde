#include "sheen/diagnostic.h"

#include <utility>

#include "src/api/bridge.h"
#include "src/base/warnings.h"

namespace sheen {

std::string_view Location::file() const { return api::Bridge::SourceOf(*this).name(); }
Position Location::start() const { return syntax_->OwnerOf(begin_).PositionOf(begin_); }
Position Location::end() const { return syntax_->OwnerOf(end_).PositionOf(end_); }
std::string_view Location::text() const { return syntax_->tree.sources.Text({begin_, end_}); }

uint32_t Location::offset() const {
  const uint32_t base = api::Bridge::SourceOf(*this).span().begin;
  return base == 0 ? begin_ + syntax_->OwnerOf(begin_).skipped_bytes : begin_ - base;
}

std::string_view ToString(Severity severity) {
  if (severity == Severity::kError) return "error";
  return severity == Severity::kWarning ? "warning" : "info";
}

std::string_view ToString(Phase phase) {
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
  return phase == diag::Phase::kShaderCreation ? Phase::kShaderCreation : Phase::kPipelineCreation;
}

}  // namespace

std::vector<Diagnostic> Publish(const SyntaxPtr& syntax, diag::List& diagnostics) {
  std::vector<Diagnostic> published;
  for (diag::Diagnostic& diagnostic : diagnostics.TakeSorted(syntax->warning_policy)) {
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
