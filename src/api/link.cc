// From the files of a project to one text.

#include "sheen/link.h"

#include <memory>
#include <utility>

#include "sheen/editor.h"
#include "src/api/bridge.h"
#include "src/api/compile.h"
#include "src/api/linked.h"
#include "src/link/conditions.h"
#include "src/link/context.h"
#include "src/link/file_cache.h"
#include "src/link/preprocessor/preprocess.h"
#include "src/link/wesl/link.h"
#include "src/link/wesl/take_notes.h"

namespace sheen {
namespace {

// A project as one text, which is empty if the link had to stop.
struct Expanded {
  std::shared_ptr<api::Syntax> syntax = std::make_shared<api::Syntax>();
  std::string text;
  diag::List diagnostics;
  bool stopped = false;
};

LinkReport ReportOn(const link::Context& context, link::Language language,
                    const api::SyntaxPtr& syntax) {
  LinkReport report;
  for (const link::FilePtr& file : context.files()) report.files.emplace_back(file->path());
  for (const Condition& condition : context.options().conditions) {
    if (link::IsUsed(context, language, condition.name)) {
      report.used_conditions.push_back(condition.name);
    }
  }
  for (const auto& [span, taken] : context.branches()) {
    report.branches.push_back({api::Bridge::Wrap(syntax, span), taken});
  }
  report.tested_conditions = link::TestedConditions(context, language);
  return report;
}

Expanded Expand(const Files& files, std::string_view path, const LinkOptions& options,
                link::Language language,
                const std::shared_ptr<link::EditorNotes>& notes = nullptr) {
  Expanded expanded;
  const auto origins = std::make_shared<link::Origins>();
  link::Context context(api::Bridge::Unwrap(files), options, *origins, expanded.diagnostics);
  context.set_notes(notes.get());
  link::CheckConditionNames(context);
  const link::Lookup root = context.Load(path, {});
  if (!root.is_settled()) {
    expanded.diagnostics.Error("missing-file"_code, {}, "cannot find '$0'", path);
  } else if (root.file != nullptr && language == link::Language::kWgsl) {
    // Plain WGSL is compiled as a browser would get it, byte order mark included.
    expanded.text = root.file->skipped_bytes() > 0 ? "\xef\xbb\xbf" : "";
    expanded.text += root.file->text();
  } else if (!expanded.diagnostics.has_errors()) {
    expanded.syntax->origins = origins;
    const link::Reading reading = context.Read(root.file, link::ReadReason::kGiven, {});
    (language == link::Language::kWesl ? link::wesl::Link : link::Preprocess)(context, reading);
    expanded.stopped = context.stopped();
    if (!expanded.stopped) {
      expanded.text = context.TakeText();
      expanded.syntax->notes = notes;
    }
  }
  if (!expanded.diagnostics.has_errors()) {
    link::WarnOfUnusedConditions(context, language);
  }
  if (options.report != nullptr) *options.report = ReportOn(context, language, expanded.syntax);
  return expanded;
}

PartialResult CompileExpanded(Expanded expanded, std::string_view path,
                              const CompileOptions& compile_options) {
  CompileOptions options = compile_options;
  options.name = path;
  // The declaration that a define is for may have been lost to an error.
  if (expanded.diagnostics.has_errors()) options.defines.clear();
  for (Define& define : options.defines) {
    define.name = std::string(expanded.syntax->LinkedNameOf(define.name));
  }
  return api::CreateShader(expanded.text, options, &expanded.text, expanded.syntax,
                           std::move(expanded.diagnostics));
}

}  // namespace

Files::Files(FileReader reader, std::string_view working_directory)
    : cache_(std::make_shared<link::FileCache>(std::move(reader), working_directory)) {}

void Files::Add(std::string_view path, std::string_view text) { cache_->Add(path, text); }

PartialResult CompileProjectPartial(const Files& files, std::string_view path,
                                    const LinkOptions& link_options,
                                    const CompileOptions& compile_options) {
  return CompileExpanded(Expand(files, path, link_options, link::LanguageOf(path, link_options)),
                         path, compile_options);
}

EditorResult CompileForEditor(const Files& files, std::string_view path, Dialect dialect,
                              const LinkOptions& link_options,
                              const CompileOptions& compile_options) {
  link::Language language = link::Language::kWgsl;
  if (dialect == Dialect::kWesl) language = link::Language::kWesl;
  if (dialect == Dialect::kPreprocessed) language = link::Language::kPreprocessed;
  Expanded expanded =
      Expand(files, path, link_options, language, std::make_shared<link::EditorNotes>());
  const bool stopped = expanded.stopped;
  PartialResult result = CompileExpanded(std::move(expanded), path, compile_options);
  return {std::move(result.module), std::move(result.diagnostics), stopped};
}

ModuleContents ListModule(const Files& files, std::string_view root, const LinkOptions& options,
                          std::span<const std::string_view> path) {
  link::Origins origins;
  diag::List ignored;
  link::EditorNotes notes;
  link::Context context(api::Bridge::Unwrap(files), options, origins, ignored);
  context.set_notes(&notes);
  const link::FilePtr file = context.Load(root, {}).file;
  if (file == nullptr) return {};
  return link::wesl::ContentsAt(context, context.Read(file, link::ReadReason::kGiven, {}), path);
}

Result<Module> CompileProject(const Files& files, std::string_view path,
                              const LinkOptions& link_options,
                              const CompileOptions& compile_options) {
  return api::OnlyIfValid(CompileProjectPartial(files, path, link_options, compile_options));
}

Result<Linked> Link(const Files& files, std::string_view path, const LinkOptions& options) {
  Expanded expanded = Expand(files, path, options, link::LanguageOf(path, options));
  expanded.syntax->tree.sources.Add(path, expanded.text);
  return api::Conclude(expanded.syntax, expanded.diagnostics,
                       [&] { return api::LinkedTextOf(expanded.syntax, {}); });
}

}  // namespace sheen
