#include "src/api/pipeline.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "src/base/float_environment.h"
#include "src/base/spelling.h"
#include "src/validator/pipeline/pipeline.h"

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

// One, or a vertex and a fragment one in that order. None if none is asked for, or after an error.
std::vector<const sem::Function*> FindEntryPoints(const sem::Program& program,
                                                  const PipelineOptions& options,
                                                  diag::List& diagnostics) {
  std::vector<const sem::Function*> found;
  for (const auto* name : {&options.entry_point, &options.other_entry_point}) {
    if (*name) found.push_back(FindEntryPoint(program, **name, diagnostics));
  }
  if (std::ranges::count(found, nullptr) != 0) return {};
  if (found.size() < 2) return found;
  if (found[1]->stage == sem::ShaderStage::kVertex) std::swap(found[0], found[1]);
  if (found[0]->stage == sem::ShaderStage::kVertex &&
      found[1]->stage == sem::ShaderStage::kFragment) {
    return found;
  }
  diagnostics.Error("stage-mismatch"_code, found[1]->syntax->name.span,
                    "a pipeline of two entry points needs a vertex and a fragment one, but '$0' is "
                    "@$1 and '$2' is @$3",
                    found[0]->name(), *found[0]->stage, found[1]->name(), *found[1]->stage);
  return {};
}

std::vector<const sem::Function*> AllEntryPoints(const sem::Program& program) {
  std::vector<const sem::Function*> found;
  for (const sem::Function* function : program.functions) {
    if (function->stage) found.push_back(function);
  }
  return found;
}

bool IsOverride(const sem::Decl* declaration) {
  const auto* variable = declaration->TryAs<sem::Variable>();
  return variable != nullptr && variable->Is(ast::VariableKind::kOverride);
}

api::CompilationPtr Create(const api::CompilationPtr& module, const PipelineOptions& options,
                           resolver::OverrideDefaults defaults, bool takes_each,
                           diag::List& diagnostics) {
  diagnostics.set_phase(diag::Phase::kPipelineCreation);
  auto pipeline = std::make_shared<api::Compilation>();
  pipeline->syntax = module->syntax;
  pipeline->parent = module;
  pipeline->has_errors = module->has_errors;
  pipeline->overrides = options.overrides;
  const uint32_t earlier_errors = diagnostics.error_count();
  const validator::DeviceLimits limits = api::ReadLimits(options.limits, diagnostics);
  pipeline->entry_points = takes_each ? AllEntryPoints(*module->program)
                                      : FindEntryPoints(*module->program, options, diagnostics);
  if (diagnostics.error_count() > earlier_errors) return pipeline;

  std::vector<resolver::OverrideValue> values;
  values.reserve(pipeline->overrides.size());
  for (const Override& given : pipeline->overrides) values.push_back({given.key, given.value});
  if (values.empty() && std::ranges::none_of(module->program->globals, IsOverride)) {
    pipeline->program = module->program;
  } else {
    pipeline->program = resolver::ApplyOverrides(*module->program, values, pipeline->entry_points,
                                                 diagnostics, defaults);
  }
  if (diagnostics.has_errors()) return pipeline;
  const sem::Program& program = *pipeline->program;
  std::vector<const sem::Function*> stages = pipeline->entry_points;
  for (const sem::Function*& stage : stages) stage = &program[stage->node()];
  const size_t stages_each = takes_each ? 1 : stages.size();
  for (size_t i = 0; i < stages.size(); i += stages_each) {
    validator::ValidatePipeline(program, std::span(stages).subspan(i, stages_each), limits,
                                diagnostics);
  }
  return pipeline;
}

constexpr auto kPublicLimits = [] {
  std::array<LimitInfo, validator::kLimitTable.size()> limits;
  std::ranges::transform(
      validator::kLimitTable, limits.begin(),
      [](const validator::LimitRow& row) { return LimitInfo{row.name, row.default_value}; });
  return limits;
}();

}  // namespace

validator::DeviceLimits api::ReadLimits(std::span<const Limit> given, diag::List& diagnostics) {
  validator::DeviceLimits limits;
  for (const Limit& limit : given) limits.Give(limit.name, limit.value, diagnostics);
  return limits;
}

api::CompilationPtr api::CreatePipeline(const CompilationPtr& module,
                                        const PipelineOptions& options,
                                        resolver::OverrideDefaults defaults,
                                        diag::List& diagnostics) {
  return Create(module, options, defaults, /*takes_each=*/false, diagnostics);
}

api::CompilationPtr api::CreateEveryPipeline(const CompilationPtr& module,
                                             const PipelineOptions& options,
                                             diag::List& diagnostics) {
  const bool takes_each = !options.entry_point && !options.other_entry_point;
  return Create(module, options, resolver::OverrideDefaults::kUse, takes_each, diagnostics);
}

const api::DefaultPipeline* api::WithDefaultOverrides(const Compilation& module) {
  if (std::ranges::none_of(module.program->globals, IsOverride)) return nullptr;
  std::call_once(module.defaults_once, [&] {
    const ScopedFloatEnvironment float_environment;
    auto made = std::make_shared<DefaultPipeline>();
    made->diagnostics.set_phase(diag::Phase::kPipelineCreation);
    made->program = resolver::ApplyOverrides(*module.program, {}, {}, made->diagnostics,
                                             resolver::OverrideDefaults::kUse);
    module.defaults = std::move(made);
  });
  return module.defaults.get();
}

const sem::Program& api::ProgramWithOverrides(const Compilation& module) {
  const DefaultPipeline* defaults =
      module.parent == nullptr ? WithDefaultOverrides(module) : nullptr;
  return defaults != nullptr ? *defaults->program : *module.program;
}

std::span<const LimitInfo> ShaderLimits() { return kPublicLimits; }

Result<Module> Module::Specialize(const PipelineOptions& options) const {
  if (has_errors() && (options.entry_point || options.other_entry_point)) {
    return {std::nullopt, api::RefuseInvalid(*this, "make a pipeline from")};
  }
  const ScopedFloatEnvironment float_environment;
  diag::List diagnostics;
  const api::CompilationPtr pipeline = api::CreatePipeline(
      api::Unspecialized(owner_), options, resolver::OverrideDefaults::kUse, diagnostics);
  return api::Conclude(pipeline->syntax, diagnostics, [&] { return api::Bridge::Wrap(pipeline); });
}

}  // namespace sheen
