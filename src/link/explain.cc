#include "src/link/explain.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "src/link/place.h"

namespace sheen::link {
namespace {

// A long chain of notes keeps this many at each end, and loses the middle.
constexpr size_t kStepsAtEachEnd = 3;

void AddChain(std::vector<diag::Note> steps, diag::Diagnostic& diagnostic) {
  if (steps.size() > 2 * kStepsAtEachEnd + 1) {
    const size_t left_out = steps.size() - 2 * kStepsAtEachEnd;
    steps.erase(steps.begin() + kStepsAtEachEnd + 1, steps.end() - kStepsAtEachEnd);
    steps[kStepsAtEachEnd] = {std::nullopt, Format("and so on, through $0 more", left_out)};
  }
  diagnostic.notes.insert(diagnostic.notes.end(), steps.begin(), steps.end());
}

void ExplainArrival(const Origins& origins, Span file_span, diag::Diagnostic& diagnostic) {
  std::vector<diag::Note> steps;
  for (const Reading* reading = &origins.ReadingAt(file_span.begin);
       reading->reason != ReadReason::kGiven && Origins::IsFileSpan(reading->cause);
       reading = &origins.ReadingAt(reading->cause.begin)) {
    const char* verb = reading->reason == ReadReason::kImport ? "imported" : "included";
    steps.push_back({reading->cause, Format("'$0' is $1 here", reading->file->path(), verb)});
  }
  AddChain(std::move(steps), diagnostic);
}

// False if an edit would change a macro, or use a name that only the linked text has.
bool MoveToFiles(const Origins& origins, const SourceSet& sources, diag::Fix& fix) {
  for (diag::Edit& edit : fix.edits) {
    if (!IsLinkedSpan(edit.span, sources, &origins)) continue;
    const std::optional<Span> span = origins.Editable(edit.span);
    if (!span || origins.MarkAt(span->begin) != nullptr ||
        origins.WithWrittenNames(edit.text) != edit.text) {
      return false;
    }
    edit.span = *span;
  }
  return true;
}

bool IsEcho(const Origins& origins, const SourceSet& sources, const diag::Diagnostic& diagnostic) {
  return !origins.unresolved_name().empty() && diagnostic.code.name == "undeclared" &&
         IsLinkedSpan(diagnostic.span, sources, &origins) &&
         sources.Text(diagnostic.span) == origins.unresolved_name();
}

void ExplainOne(const Origins& origins, const SourceSet& sources, diag::Diagnostic& diagnostic) {
  diagnostic.message = origins.WithWrittenNames(std::move(diagnostic.message));
  for (diag::Note& note : diagnostic.notes) {
    note.message = origins.WithWrittenNames(std::move(note.message));
  }
  std::vector<diag::Fix> fixes;
  for (diag::Fix& fix : diagnostic.fixes) {
    if (MoveToFiles(origins, sources, fix)) fixes.push_back(std::move(fix));
  }
  diagnostic.fixes = std::move(fixes);

  Span span = diagnostic.span;
  if (span == Span()) return;
  if (IsLinkedSpan(span, sources, &origins)) {
    const auto [expansion, origin] = origins.ExpansionOf(span);
    ExplainExpansion(origins, expansion, origin, diagnostic);
    span = origins.Shown(span);
  }
  if (Origins::IsFileSpan(span)) ExplainArrival(origins, span, diagnostic);
}

}  // namespace

void ExplainExpansion(const Origins& origins, ExpansionId expansion, Span origin,
                      diag::Diagnostic& diagnostic) {
  std::vector<diag::Note> steps;
  for (; expansion; expansion = origins[expansion].parent) {
    const Span name = origins[expansion].name;
    steps.push_back(
        {std::exchange(origin, name), Format("from the macro '$0'", origins.Text(name))});
  }
  std::ranges::reverse(steps);
  AddChain(std::move(steps), diagnostic);
}

void Explain(const Origins& origins, const SourceSet& sources,
             std::vector<diag::Diagnostic>& diagnostics) {
  std::erase_if(diagnostics,
                [&](const diag::Diagnostic& one) { return IsEcho(origins, sources, one); });
  std::ranges::stable_sort(diagnostics, {}, [&](const diag::Diagnostic& one) {
    if (one.code.name == "too-many-diagnostics") return UINT32_MAX;
    const bool is_linked = one.span != Span() && IsLinkedSpan(one.span, sources, &origins);
    return is_linked ? origins.Shown(one.span).begin : one.span.begin;
  });
  for (diag::Diagnostic& diagnostic : diagnostics) ExplainOne(origins, sources, diagnostic);
}

}  // namespace sheen::link
