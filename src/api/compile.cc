// Shader creation: from the public options to the front end.

#include "src/api/compile.h"

#include <chrono>
#include <memory>
#include <utility>

#include "sheen/module.h"
#include "src/api/bridge.h"
#include "src/base/features.h"
#include "src/base/float_environment.h"
#include "src/base/limits.h"
#include "src/base/spelling.h"
#include "src/base/warnings.h"
#include "src/frontend/frontend.h"

namespace sheen {
namespace {

static_assert(kMaxSourceBytes == limits::kSourceBytes);

// Adds the time since the last lap to a field of Timings. Without one, it never reads the clock.
class Stopwatch {
 public:
  explicit Stopwatch(Timings* timings) : timings_(timings) {
    if (timings_ != nullptr) last_ = Clock::now();
  }

  void Lap(frontend::Step step) {
    if (timings_ == nullptr) return;
    const Clock::time_point start = std::exchange(last_, Clock::now());
    TotalOf(step) += std::chrono::duration<double, std::milli>(last_ - start).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  double& TotalOf(frontend::Step step) {
    if (step == frontend::Step::kParse) return timings_->parse;
    return step == frontend::Step::kResolve ? timings_->resolve : timings_->validate;
  }

  Timings* timings_;
  Clock::time_point last_;
};

std::string_view SkipByteOrderMark(std::string_view source, api::Syntax& syntax,
                                   diag::List& diagnostics) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (!source.starts_with(kByteOrderMark) || source.size() > kMaxSourceBytes) return source;
  syntax.skipped_bytes = kByteOrderMark.size();
  diagnostics.Warn("byte-order-mark"_code, {},
                   "WGSL forbids a byte order mark; save the file as UTF-8 without one");
  return source.substr(kByteOrderMark.size());
}

diag::Severity SeverityFor(WarningAction action) {
  if (action == WarningAction::kOff) return diag::Severity::kOff;
  return action == WarningAction::kError ? diag::Severity::kError : diag::Severity::kWarning;
}

diag::WarningPolicy ReadWarnings(const std::vector<WarningSetting>& settings,
                                 diag::List& diagnostics) {
  diag::WarningPolicy policy;
  for (const auto& [code, action] : settings) {
    if (policy.Set(code, SeverityFor(action))) continue;
    SuggestOneOf(
        diag::WarningCodes(), code,
        diagnostics.Error("bad-option"_code, {}, "there is no warning with the code '$0'", code));
  }
  return policy;
}

FeatureSet FindFeatures(const std::vector<std::string>& names, diag::List& diagnostics) {
  FeatureSet features;
  for (const std::string& name : names) {
    if (const std::optional<Feature> feature = kFeatureNames.Find<Feature>(name)) {
      features.Add(*feature);
    } else {
      SpellingGuess(name)
          .ConsiderAll(kFeatureNames.names())
          .Suggest(diagnostics.Error("bad-option"_code, {},
                                     "cannot disable '$0': there is no such extension", name));
    }
  }
  return features;
}

}  // namespace

PartialResult api::CreateShader(std::string_view source, const CompileOptions& options,
                                std::string* storage, const std::shared_ptr<Syntax>& syntax,
                                diag::List diagnostics) {
  const ScopedFloatEnvironment float_environment;
  Stopwatch stopwatch(options.timings);
  syntax->warning_policy = ReadWarnings(options.warnings, diagnostics);
  if (options.allow_byte_order_mark) source = SkipByteOrderMark(source, *syntax, diagnostics);
  std::vector<parser::Define> defines;
  defines.reserve(options.defines.size());
  for (const Define& define : options.defines) defines.push_back({define.name, define.expression});
  FeatureSet turned_off = FindFeatures(options.disabled_features, diagnostics);
  if (options.target == Target::kBaseline) turned_off |= kLanguageExtensions;
  const frontend::Input input{options.name, source, defines, turned_off};

  const auto module = std::make_shared<api::Compilation>();
  module->syntax = syntax;
  module->program = frontend::Compile(input, syntax->tree, diagnostics, [&](frontend::Step step) {
    if (step == frontend::Step::kParse && storage != nullptr) std::string().swap(*storage);
    stopwatch.Lap(step);
  });
  PartialResult result{api::Bridge::Wrap(module), api::Publish(module->syntax, diagnostics)};
  module->has_errors = api::HasErrors(result.diagnostics);
  return result;
}

Result<Module> api::OnlyIfValid(PartialResult result) {
  if (result.module.has_errors()) return {std::nullopt, std::move(result.diagnostics)};
  return {std::move(result.module), std::move(result.diagnostics)};
}

std::vector<Diagnostic> api::RefuseInvalid(const Module& module, std::string_view purpose) {
  diag::List diagnostics;
  diagnostics.Error("depends-on-error"_code, {}, "cannot $0 a module that has errors", purpose);
  return Publish(Bridge::Unwrap(module)->syntax, diagnostics);
}

Result<Module> Compile(std::string_view source, const CompileOptions& options) {
  return api::OnlyIfValid(api::CreateShader(source, options, nullptr));
}

Result<Module> CompileOwned(std::string source, const CompileOptions& options) {
  return api::OnlyIfValid(CompilePartial(std::move(source), options));
}

PartialResult CompilePartial(std::string source, const CompileOptions& options) {
  return api::CreateShader(source, options, &source);
}

std::span<const std::string_view> FeatureNames() { return kFeatureNames.names(); }

}  // namespace sheen
