// Shader creation and pipeline creation: the order of the compiler's phases.

#include <chrono>
#include <memory>
#include <utility>

#include "sheen/module.h"
#include "src/api/bridge.h"
#include "src/api/pipeline.h"
#include "src/base/features.h"
#include "src/base/float_environment.h"
#include "src/base/limits.h"
#include "src/base/spelling.h"
#include "src/parser/parse.h"
#include "src/resolver/resolve.h"
#include "src/validator/validate.h"

namespace sheen {
namespace {

static_assert(kMaxSourceBytes == limits::kSourceBytes);

// Adds the time since the last lap to a field of Timings. Without one, it never reads the clock.
class Stopwatch {
 public:
  explicit Stopwatch(Timings* timings) : timings_(timings) {
    if (timings_ != nullptr) last_ = Clock::now();
  }

  void Lap(double Timings::* phase) {
    if (timings_ == nullptr) return;
    const Clock::time_point start = std::exchange(last_, Clock::now());
    timings_->*phase += std::chrono::duration<double, std::milli>(last_ - start).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Timings* timings_;
  Clock::time_point last_;
};

api::SyntaxPtr Parse(std::string_view source, const CompileOptions& options,
                     diag::List& diagnostics) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  auto syntax = std::make_shared<api::Syntax>();
  if (options.allow_byte_order_mark && source.starts_with(kByteOrderMark) &&
      source.size() <= kMaxSourceBytes) {
    source.remove_prefix(kByteOrderMark.size());
    syntax->skipped_bytes = kByteOrderMark.size();
    diagnostics.Add(diag::Severity::kWarning, {},
                    "WGSL forbids a byte order mark; save the file as UTF-8 without one");
  }
  std::vector<parser::Define> defines;
  defines.reserve(options.defines.size());
  for (const Define& define : options.defines) defines.push_back({define.name, define.expression});
  parser::ParseModule(options.name, source, defines, syntax->tree, diagnostics);
  return syntax;
}

FeatureSet FindFeatures(const std::vector<std::string>& names, diag::List& diagnostics) {
  FeatureSet features;
  for (const std::string& name : names) {
    if (const std::optional<Feature> feature = kFeatureNames.Find<Feature>(name)) {
      features.Add(*feature);
    } else {
      SpellingGuess(name)
          .ConsiderAll(kFeatureNames.names())
          .Suggest(diagnostics.Error({}, "cannot disable '$0': there is no such extension", name));
    }
  }
  return features;
}

void ReportUnknownEntryPoint(const sem::Program& program, std::string_view name,
                             diag::List& diagnostics) {
  constexpr size_t kMostListed = 8;
  std::vector<std::string_view> known;
  for (const sem::Function* function : program.functions) {
    if (function->stage) known.push_back(function->name());
  }
  diag::Diagnostic& error = diagnostics.Error({}, "there is no entry point named '$0'", name);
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
    diagnostics.Error(function->syntax->name.span,
                      "'$0' is not an entry point: it has no @vertex, @fragment or @compute", name);
    return nullptr;
  }
  return function;
}

// `storage` holds `source` and is emptied after parsing, unless it is null.
Result<Module> CreateShader(std::string_view source, const CompileOptions& options,
                            std::string* storage) {
  const ScopedFloatEnvironment float_environment;
  Stopwatch stopwatch(options.timings);
  diag::List diagnostics;
  auto module = std::make_shared<api::Compilation>();
  const FeatureSet disabled = FindFeatures(options.disabled_features, diagnostics);
  module->syntax = Parse(source, options, diagnostics);
  if (storage != nullptr) std::string().swap(*storage);
  stopwatch.Lap(&Timings::parse);
  if (!diagnostics.has_errors()) {
    module->program = resolver::Resolve(module->syntax->tree, disabled, diagnostics);
    stopwatch.Lap(&Timings::resolve);
    validator::Validate(*module->program, diagnostics);
    stopwatch.Lap(&Timings::validate);
  }
  return api::Conclude(module->syntax, diagnostics, [&] { return api::Bridge::Wrap(module); });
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
  if (options.entry_point) {
    pipeline->entry_point = FindEntryPoint(*module->program, *options.entry_point, diagnostics);
    if (pipeline->entry_point == nullptr) return pipeline;
  }
  std::vector<resolver::OverrideValue> values;
  values.reserve(pipeline->overrides.size());
  for (const Override& given : pipeline->overrides) values.push_back({given.key, given.value});
  pipeline->program = resolver::ApplyOverrides(*module->program, values, pipeline->entry_point,
                                               diagnostics, defaults);
  if (pipeline->entry_point == nullptr || diagnostics.has_errors()) return pipeline;
  const sem::Program& program = *pipeline->program;
  validator::ValidatePipeline(program, program[pipeline->entry_point->node()], diagnostics);
  return pipeline;
}

Result<Module> Compile(std::string_view source, const CompileOptions& options) {
  return CreateShader(source, options, nullptr);
}

Result<Module> CompileOwned(std::string source, const CompileOptions& options) {
  return CreateShader(source, options, &source);
}

Result<Module> Module::Specialize(const PipelineOptions& options) const {
  const ScopedFloatEnvironment float_environment;
  diag::List diagnostics;
  const api::CompilationPtr pipeline = api::CreatePipeline(
      api::Unspecialized(owner_), options, resolver::OverrideDefaults::kUse, diagnostics);
  return api::Conclude(pipeline->syntax, diagnostics, [&] { return api::Bridge::Wrap(pipeline); });
}

std::span<const std::string_view> FeatureNames() { return kFeatureNames.names(); }

}  // namespace sheen
