#include "src/cli/report.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "src/batch/reply.h"
#include "src/batch/text.h"
#include "src/cli/console.h"

namespace sheen::cli {

using batch::Json;

Finding::Finding(const Diagnostic& diagnostic, ReportFormat format, Color color)
    : identity(std::string(diagnostic.location.file()) +
               batch::Printf(":%u:%u:%d", diagnostic.location.offset(),
                             diagnostic.location.length(), static_cast<int>(diagnostic.severity)) +
               diagnostic.message),
      severity(diagnostic.severity) {
  if (format == ReportFormat::kText) text = Render(diagnostic, color);
  if (format == ReportFormat::kJson)
    json = std::make_shared<Json>(batch::DiagnosticToJson(diagnostic));
}

Report::Report(ReportFormat format) : format_(format) {
  if (format == ReportFormat::kJson) {
    json_ = std::make_shared<Json>(Json{{"ok", true}, {"files", Json::array()}});
  }
}

std::string Report::Add(const Root& root, size_t variant, Findings findings) {
  bool has_error = false;
  for (Finding& finding : findings.list) {
    has_error |= finding.severity == Severity::kError;
    const auto [entry, is_new] =
        current_.index_by_identity.try_emplace(finding.identity, current_.merged.size());
    if (is_new) current_.merged.push_back({std::move(finding)});
    std::vector<size_t>& variants = current_.merged[entry->second].variants;
    if (variants.empty() || variants.back() != variant) variants.push_back(variant);
  }
  current_.has_error |= has_error;
  if (!has_error && !findings.failure &&
      !current_.fingerprints.insert(findings.fingerprint).second) {
    ++identical_variants_;
  }
  if (findings.bounds) current_.bounds[variant] = std::move(findings.bounds);
  if (!current_.failure) current_.failure = std::move(findings.failure);
  return variant + 1 == root.variants().size() ? FinishRoot(root) : "";
}

std::string Report::FinishRoot(const Root& root) {
  std::string text;
  for (const auto& [finding, variants] : current_.merged) {
    if (root.is_project() && !told_.insert(finding.identity).second) continue;
    Count(finding);
    if (format_ != ReportFormat::kText) continue;
    text += finding.text;
    if (root.variants().size() == 1) continue;
    text += "  note: in " + EscapeForTerminal(root.variants().Describe(variants)) + "\n";
  }
  if (current_.failure) {
    ++failed_files_;
    text += RenderFailure(*current_.failure);
  } else {
    ++files_;
    variants_ += root.variants().size();
  }
  if (current_.has_error) ++wrong_files_;
  if (format_ == ReportFormat::kJson) AddRootAsJson(root);
  current_ = {};
  return text;
}

void Report::AddRootAsJson(const Root& root) {
  const Variants& all = root.variants();
  Json file = {{"path", root.name()}, {"ok", !current_.has_error && !current_.failure}};
  if (current_.failure) file["error"] = *current_.failure;
  if (all.size() > 1) {
    Json& list = file["variants"] = Json::array();
    for (size_t variant = 0; variant < all.size(); ++variant) {
      Json& values = list.emplace_back(Json::object());
      for (const auto& [name, value] : all.Values(variant)) batch::Append(values, name, value);
    }
  }
  Json& diagnostics = file["diagnostics"] = Json::array();
  for (const auto& [finding, variants] : current_.merged) {
    Json& diagnostic = diagnostics.emplace_back(std::move(*finding.json));
    if (all.size() > 1) diagnostic["variants"] = variants;
  }
  if (!current_.bounds.empty()) file["bounds"] = Json::array();
  for (const auto& [variant, list] : current_.bounds) {
    for (Json& index : *list) {
      if (all.size() > 1) index["variant"] = variant;
      file["bounds"].push_back(std::move(index));
    }
  }
  (*json_)["files"].push_back(std::move(file));
}

std::string Report::AddGeneral(std::span<const Finding> findings) {
  std::string text;
  for (const Finding& finding : findings) {
    Count(finding);
    text += finding.text;
    if (finding.json) (*json_)["diagnostics"].push_back(*finding.json);
  }
  return text;
}

void Report::Count(const Finding& finding) {
  if (finding.severity == Severity::kError) ++errors_;
  if (finding.severity == Severity::kWarning) ++warnings_;
}

std::string Report::Summary(std::string_view verb, const Coverage& coverage) const {
  using batch::Count;
  std::string text = std::string(verb) + " ";
  if (has_variants()) text += Count(variants_, "variant") + " of ";
  text += Count(files_, "file") + ": " + (errors_ == 0 ? "no errors" : Count(errors_, "error"));
  if (wrong_files_ > 0) text += " in " + Count(wrong_files_, "file");
  if (warnings_ > 0) text += ", " + Count(warnings_, "warning");
  if (failed_files_ > 0) text += "; could not read " + Count(failed_files_, "file");
  text += "\n";
  if (!has_variants()) return text;

  if (identical_variants_ > 0) {
    text += Count(identical_variants_, "variant") + " came out identical to an earlier one\n";
  }
  const std::vector<Coverage::Arm> untaken = coverage.UntakenArms();
  if (!untaken.empty()) text += "Branches that no variant took:\n";
  for (const Coverage::Arm& arm : untaken) {
    text += "  " + EscapeForTerminal(arm.path) +
            batch::Printf(":%u:%u: ", arm.position.line, arm.position.column) + arm.text + "\n";
  }
  return text;
}

std::string Report::TakeJson(const Coverage& coverage) {
  Json json = std::move(*json_);
  json["ok"] = status() == ExitStatus::kSuccess;
  if (has_variants()) {
    json["identical_variants"] = identical_variants_;
    Json& untaken = json["untaken_branches"] = Json::array();
    for (const Coverage::Arm& arm : coverage.UntakenArms()) {
      untaken.push_back({{"path", arm.path},
                         {"line", arm.position.line},
                         {"column", arm.position.column},
                         {"text", arm.text}});
    }
  }
  return batch::Dump(json) + "\n";
}

ExitStatus Report::status() const {
  if (failed_files_ > 0) return ExitStatus::kFailure;
  return errors_ > 0 ? ExitStatus::kWrongShader : ExitStatus::kSuccess;
}

}  // namespace sheen::cli
