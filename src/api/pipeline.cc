#include "src/api/pipeline.h"

#include <memory>
#include <vector>

#include "src/base/float_environment.h"
#include "src/base/spelling.h"
#include "src/validator/validate.h"

namespace sheen {
namespace {

void ReportUnknownEntryPoint(const sem::Program& program, std::string_view name,
                             diag::List& diagnostics) {
  constexpr size_t kMostListed = 8;
  std::vector<std::string_view> known;
  for (const sem::Function* function : program.functions) {
    if (function->stage) known.push_back(function->name());
  }
  diag::Diagnostic& error =
      diagnostics.Error("unknown-entry-point"_code, {}, "there is no entry point named '$0'", name);
  SpellingGuess guess(name);
  guess.ConsiderAll(known).Suggest(error);
  if (guess.best()) return;
  error.AddNote(std::nullopt, known.empty() ? "the module has $0" : "the module has $0: $1",
                CountOf(known.size(), "entry point"), ListOf(known, "'$0'", kMostListed));
}

// Null after an error.
const sem::Function* FindEntryPoint(const sem::Program& program, std::string_view name,
                                    diag::List& diagnostics) {
  const sem::Decl* declaration = program.FindGlobal(name);
  const auto* function = declaration != nullptr ? declaration->TryAs<sem::Function>() : nullptr;
  if (function == nullptr) {
    ReportUnknownEntryPoint(program, name, diagnostics);
  } else if (!function->stage) {
    diagnostics.Error("unknown-entry-point"_code, function->syntax->name.span,
                      "'$0' is not an entry point: it has no @vertex, @fragment or @compute", name);
    return nullptr;
  }
  return function;
}

}  // namespace

api::CompilationPtr api::CreatePipeline(const CompilationPtr& module,
                                        const PipelineOptions& options,
                                        resolver::OverrideDefaults defaults,
                                        diag::List& diagnostics) {
  diagnostics.set_phase(diag::Phase::kPipelineCreation);
  auto pipeline = std::make_shared<Compilation>();
  pipeline->syntax = module->syntax;
  pipeline->parent = module;
  pipeline->overrides = options.overrides;
  const sem::Function* entry_point = nullptr;
  if (options.entry_point) {
    entry_point = FindEntryPoint(*module->program, *options.entry_point, diagnostics);
    if (entry_point == nullptr) return pipeline;
    pipeline->entry_points.push_back(entry_point);
  }
  std::vector<resolver::OverrideValue> values;
  values.reserve(pipeline->overrides.size());
  for (const Override& given : pipeline->overrides) values.push_back({given.key, given.value});
  pipeline->program =
      resolver::ApplyOverrides(*module->program, values, entry_point, diagnostics, defaults);
  if (entry_point == nullptr || diagnostics.has_errors()) return pipeline;
  const sem::Program& program = *pipeline->program;
  validator::ValidatePipeline(program, program[entry_point->node()], diagnostics);
  return pipeline;
}

Result<Module> Module::Specialize(const PipelineOptions& options) const {
  const ScopedFloatEnvironment float_environment;
  diag::List diagnostics;
  const api::CompilationPtr pipeline = api::CreatePipeline(
      api::Unspecialized(owner_), options, resolver::OverrideDefaults::kUse, diagnostics);
  return api::Conclude(pipeline->syntax, diagnostics, [&] { return api::Bridge::Wrap(pipeline); });
}

}  // namespace sheen
