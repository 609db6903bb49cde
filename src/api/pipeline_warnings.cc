// Warns of the entry points that cannot make a pipeline, in one pass over the whole module.
#include <algorithm>
#include <array>
#include <cassert>
#include <utility>
#include <vector>

#include "sheen/pipeline.h"
#include "src/api/pipeline.h"
#include "src/base/float_environment.h"
#include "src/base/limits.h"
#include "src/base/warnings.h"
#include "src/validator/pipeline/pipeline.h"

namespace sheen {
namespace {

std::vector<diag::Diagnostic> TakeErrors(diag::List& diagnostics) {
  std::vector<diag::Diagnostic> errors = diagnostics.TakeSorted(diag::WarningPolicy());
  std::erase_if(errors, [](const diag::Diagnostic& diagnostic) {
    return diagnostic.severity != diag::Severity::kError;
  });
  return errors;
}

// Finds why an entry point fails.
class PipelineFaults {
 public:
  // `evaluation` has the errors that gave `program`'s overrides their values.
  PipelineFaults(const sem::Program& program, const validator::DeviceLimits& limits,
                 diag::List& evaluation)
      : program_(program), limits_(limits), evaluation_errors_(TakeErrors(evaluation)) {}

  std::vector<diag::Diagnostic> Of(const sem::Function& entry_point) const {
    std::vector<const sem::Decl*> spoilt = program_.ReachableFrom(entry_point);
    std::erase_if(spoilt, [](const sem::Decl* global) { return !global->has_error; });
    diag::List found;
    if (spoilt.empty()) {
      validator::ValidatePipeline(program_, std::array{&entry_point}, limits_, found);
      return TakeErrors(found);
    }

    std::vector<diag::Diagnostic> faults;
    for (const sem::Decl* global : spoilt) {
      const Span span = global->syntax->span;
      auto error = std::ranges::partition_point(
          evaluation_errors_, [&](const diag::Diagnostic& e) { return e.span.begin < span.begin; });
      while (error != evaluation_errors_.end() && span.contains(error->span.begin)) {
        faults.push_back(*error++);
      }
    }
    if (!faults.empty()) return faults;
    // The override's own error was past the limit on diagnostics, so report a general one.
    found.Error("bad-override-value"_code, spoilt.back()->syntax->name.span,
                "'$0' cannot be evaluated with the overrides' values", spoilt.back()->name());
    return TakeErrors(found);
  }

 private:
  const sem::Program& program_;
  const validator::DeviceLimits& limits_;
  std::vector<diag::Diagnostic> evaluation_errors_;
};

void WarnOfFaults(const sem::Function& entry_point, std::vector<diag::Diagnostic> faults,
                  diag::List& diagnostics) {
  assert(!faults.empty());
  diag::Diagnostic& warning =
      diagnostics.Warn("invalid-pipeline"_code, faults[0].span, "'$0' cannot make a pipeline: $1",
                       entry_point.name(), faults[0].message);
  warning.notes = std::move(faults[0].notes);
  for (const diag::Diagnostic& fault : std::span(faults).subspan(1)) {
    warning.AddNote(fault.span, "also, $0", fault.message);
  }
}

}  // namespace

std::vector<Diagnostic> CheckEntryPoints(const Module& module, const std::vector<Limit>& limits) {
  if (module.has_errors()) return {};
  const api::CompilationPtr& given = api::Bridge::Unwrap(module);
  diag::List diagnostics;
  diagnostics.set_phase(diag::Phase::kPipelineCreation);
  const validator::DeviceLimits device = api::ReadLimits(limits, diagnostics);
  const auto is_entry_point = [](const sem::Function* function) { return !!function->stage; };
  if (diagnostics.has_errors() || std::ranges::none_of(given->program->functions, is_entry_point)) {
    return api::Publish(given->syntax, diagnostics);
  }

  api::CompilationPtr evaluated = api::Unspecialized(given);
  const sem::Program* program = evaluated->program.get();
  diag::List evaluation;
  if (!given->overrides.empty()) {
    const ScopedFloatEnvironment float_environment;
    evaluated = api::CreatePipeline(evaluated, {.overrides = given->overrides},
                                    resolver::OverrideDefaults::kUse, evaluation);
    program = evaluated->program.get();
  } else if (const api::DefaultPipeline* defaults = api::WithDefaultOverrides(*evaluated)) {
    program = defaults->program.get();
    evaluation = defaults->diagnostics;
  }
  std::vector<const sem::Function*> failing = validator::FailingEntryPoints(*program, device);
  if (failing.empty()) return {};

  // Explaining an entry point costs a walk of the module, so stop one past the limit on
  // diagnostics.
  // The extra one makes the list say that some were left out.
  failing.resize(std::min<size_t>(failing.size(), limits::kDiagnostics + 1));
  const PipelineFaults faults(*program, device, evaluation);
  for (const sem::Function* entry_point : failing) {
    WarnOfFaults(*entry_point, faults.Of(*entry_point), diagnostics);
  }
  return api::Publish(given->syntax, diagnostics);
}

}  // namespace sheen
