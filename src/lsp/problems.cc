#include "src/lsp/problems.h"

#include <set>
#include <tuple>
#include <vector>

#include "src/batch/text.h"

namespace sheen::lsp {
namespace {

// The protocol's DiagnosticSeverity and DiagnosticTag.
constexpr int kErrorSeverity = 1;
constexpr int kWarningSeverity = 2;
constexpr int kInformationSeverity = 3;
constexpr int kHintSeverity = 4;
constexpr int kUnnecessaryTag = 1;

struct Problem {
  Place place;
  const Diagnostic* diagnostic;
  View view;  // Keeps the diagnostic alive.
};

// A problem that is reached from several open files is listed once.
std::vector<Problem> FindProblems(Session& session) {
  std::vector<Problem> problems;
  std::set<std::tuple<std::string, uint32_t, std::string>> seen;
  for (const auto& [uri, document] : session.documents) {
    const View view = session.workspace.ViewOf(document.text);
    for (const Diagnostic& diagnostic : view.snapshot->diagnostics()) {
      const Place place =
          view.snapshot->sources().PlaceOf(RangeOf(diagnostic.location)).value_or(Place{view.text});
      if (seen.emplace(place.text->identity(), place.begin, diagnostic.message).second) {
        problems.push_back({place, &diagnostic, view});
      }
    }
  }
  return problems;
}

Json DiagnosticJson(const Session& session, const Place& place, int severity, std::string_view code,
                    const std::string& message) {
  Json json = {{"range", session.RangeOf(place)},
               {"severity", severity},
               {"code", code},
               {"source", "sheen"},
               {"message", message}};
  if (code == "inactive-branch" || code.starts_with("unused-") ||
      code.starts_with("unreachable-")) {
    json["tags"] = Json::array({kUnnecessaryTag});
  }
  return json;
}

Json ProblemJson(const Session& session, const Problem& problem) {
  const Diagnostic& diagnostic = *problem.diagnostic;
  Sources& sources = problem.view.snapshot->sources();
  const FileRange range = RangeOf(diagnostic.location);
  std::string message = sources.PlaceOf(range) ? "" : std::string(range.file) + ": ";
  message += diagnostic.message;
  Json related = Json::array();
  for (const Note& note : diagnostic.notes) {
    if (const auto place =
            note.location ? sources.PlaceOf(RangeOf(*note.location)) : std::nullopt) {
      related.push_back({{"location", session.LocationOf(*place)}, {"message", note.message}});
    } else {
      message += "\n" + note.message;
    }
  }
  for (const Fix& fix : diagnostic.fixes) message += "\n" + fix.message;
  const int severity = diagnostic.severity == Severity::kError     ? kErrorSeverity
                       : diagnostic.severity == Severity::kWarning ? kWarningSeverity
                                                                   : kInformationSeverity;
  Json json = DiagnosticJson(session, problem.place, severity, diagnostic.code, message);
  if (!related.empty()) json["relatedInformation"] = std::move(related);
  return json;
}

// Editors dim what is tagged as unnecessary, and do not list a hint among the problems.
void AddInactiveBranches(const Session& session, const View& view, Json& list) {
  if (view.snapshot->dialect() == Dialect::kWgsl) return;
  for (const InactiveBranch& branch : view.index().InactiveBranchesIn(view.file)) {
    const std::span<const Token> before = view.text->TokensBefore(branch.range.end);
    if (before.empty() || before.back().offset < branch.range.begin) continue;
    const std::set<std::string_view> names(branch.conditions.begin(), branch.conditions.end());
    const std::string cause = batch::Join(names, ", ");
    list.push_back(DiagnosticJson(session, {view.text, branch.range.begin, EndOf(before.back())},
                                  kHintSeverity, "inactive-branch",
                                  cause.empty() ? "inactive" : "inactive; it depends on " + cause));
  }
}

}  // namespace

std::map<std::string, Json> DiagnosticsByUri(Session& session) {
  std::map<std::string, Json> lists;
  for (const Problem& problem : FindProblems(session)) {
    lists[session.UriOf(*problem.place.text)].push_back(ProblemJson(session, problem));
  }
  for (const auto& [uri, document] : session.documents) {
    const View view = session.workspace.ViewOf(document.text);
    Json& list = lists.try_emplace(uri, Json::array()).first->second;
    if (const std::optional<std::string>& error = view.snapshot->configuration().error) {
      list.push_back(DiagnosticJson(session, {view.text}, kErrorSeverity, "bad-option", *error));
    }
    AddInactiveBranches(session, view, list);
  }
  return lists;
}

Json AnswerCodeAction(Session& session, const Json& parameters) {
  const Place asked = session.PlaceOf(session.ViewOf(parameters).text, parameters.at("range"));
  Json actions = Json::array();
  const Json& kinds = FieldAt(parameters, "/context/only");
  if (kinds.is_array() && std::count(kinds.begin(), kinds.end(), "quickfix") == 0) return actions;
  for (const Problem& problem : FindProblems(session)) {
    const Place& place = problem.place;
    if (place.text->identity() != asked.text->identity() || place.begin > asked.end ||
        place.end < asked.text->StartOfLine(asked.begin)) {
      continue;
    }
    for (const Fix& fix : problem.diagnostic->fixes) {
      Json edit;
      const bool is_in_files = std::ranges::all_of(fix.edits, [&](const Edit& each) {
        const auto target = problem.view.snapshot->sources().PlaceOf(RangeOf(each.location));
        if (target) session.AddEdit(*target, each.text, edit);
        return target.has_value();
      });
      if (!is_in_files || fix.edits.empty()) continue;
      actions.push_back({{"title", fix.message},
                         {"kind", "quickfix"},
                         {"diagnostics", Json::array({ProblemJson(session, problem)})},
                         {"isPreferred", problem.diagnostic->fixes.size() == 1},
                         {"edit", std::move(edit)}});
    }
  }
  return actions;
}

}  // namespace sheen::lsp
