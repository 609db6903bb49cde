#include "sheen/run.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <thread>
#include <utility>

#include "src/api/bridge.h"
#include "src/api/pipeline.h"
#include "src/api/run_resources.h"
#include "src/base/float_environment.h"
#include "src/exec/dispatch.h"
#include "src/exec/interpreter.h"

namespace sheen {
namespace {

size_t ThreadsFor([[maybe_unused]] const RunOptions& options) {
#ifdef __wasm__
  return 1;
#else
  return options.threads != 0 ? options.threads : std::thread::hardware_concurrency();
#endif
}

using api::Bridge;

constexpr uint32_t kDefaultSubgroupSize = 32;

// The memory of the values that a run gives, which lasts as long as any of them.
class RunValues {
 public:
  explicit RunValues(api::CompilationPtr owner)
      : held_(std::make_shared<Held>(std::move(owner))), owner_(held_, held_->owner.get()) {}

  Arena& arena() { return held_->arena; }
  Value Wrap(sem::Constant value, Span origin) const {
    return Bridge::Wrap(owner_, value, origin).value();
  }

  void Fill(Trace* trace, const exec::Observations& observations) const {
    if (trace == nullptr) return;
    trace->values.clear();
    trace->is_cut_short = observations.is_cut_short;
    for (const auto& [span, is_stored, value] : observations.list) {
      trace->values.push_back({Bridge::Wrap(owner_->syntax, span), Wrap(value, span), is_stored});
    }
  }

 private:
  struct Held {
    explicit Held(api::CompilationPtr compilation) : owner(std::move(compilation)) {}
    api::CompilationPtr owner;
    Arena arena;
  };

  std::shared_ptr<Held> held_;
  api::CompilationPtr owner_;
};

exec::Settings SettingsFor(const ExecutionOptions& options, const api::SyntaxPtr& syntax) {
  exec::Settings settings{.checks = options.checks,
                          .stops_at_non_finite = options.stop_on_nan,
                          .steps = options.max_steps};
  if (const Trace* trace = options.trace; trace != nullptr && trace->is_traced) {
    settings.is_observed = [=](Span span) { return trace->is_traced(Bridge::Wrap(syntax, span)); };
    settings.observes_last_only = trace->keeps_last_only;
  }
  return settings;
}

bool CallsFunction(const sem::Program& query, ast::ExprId root) {
  for (const ast::ExprId id : query.tree.expressions.Subtree(root)) {
    if (query[id].category == sem::Category::kFunction) return true;
  }
  return false;
}

std::string OnlyComputeEntryPoint(const sem::Program& program, diag::List& diagnostics) {
  std::vector<std::string_view> names;
  for (const sem::Function* function : program.functions) {
    if (function->stage == sem::ShaderStage::kCompute) names.push_back(function->name());
  }
  if (names.size() == 1) return std::string(names.front());
  constexpr size_t kMostListed = 10;
  diagnostics.Error("unknown-entry-point"_code, {},
                    names.empty() ? "there is nothing to run: no function is @compute"
                                  : "say which entry point to run: there are $0",
                    ListOf(names, "'$0'", kMostListed));
  return "";
}

exec::Launch LaunchOf(const sem::Function& entry_point, const RunOptions& options,
                      diag::List& diagnostics) {
  const sem::EntryPointAttributes& attributes = *entry_point.attributes;
  const Trace* trace = options.execution.trace;
  exec::Launch launch{.workgroup_size = {},
                      .workgroups = options.dispatch,
                      .subgroup_size = options.subgroup_size.value_or(
                          attributes.subgroup_size.value_or(kDefaultSubgroupSize)),
                      .observed_invocation = trace != nullptr ? trace->invocation : exec::Extent(),
                      .threads = ThreadsFor(options),
                      .progress = options.progress};
  const auto refuse = [&](diag::Code code, std::string_view pattern, auto... args) {
    diagnostics.Error(code, entry_point.syntax->name.span, "cannot run '$0': $1",
                      entry_point.name(), Format(pattern, args...));
  };
  double invocations = 1;
  double workgroups = 1;
  for (size_t axis = 0; axis < 3; ++axis) {
    invocations *= launch.workgroup_size[axis] = attributes.workgroup_size[axis].value_or(1);
    workgroups *= launch.workgroups[axis];
    const uint64_t span = uint64_t{launch.workgroup_size[axis]} * launch.workgroups[axis];
    if (span > UINT32_MAX) refuse("too-large"_code, "its invocations' ids would not fit in 'u32'");
    if (trace != nullptr && launch.observed_invocation[axis] >= span) {
      refuse("bad-option"_code,
             "the invocation to trace is outside the dispatch, which has $0 along $1", span,
             std::string_view("xyz").substr(axis, 1));
    }
  }
  if (invocations > exec::kMostInvocations) {
    refuse("too-large"_code, "a workgroup has more than the limit of $0 invocations",
           exec::kMostInvocations);
  }
  if (workgroups > exec::kMostWorkgroups) {
    refuse("too-large"_code, "the dispatch has more than the limit of $0 workgroups",
           exec::kMostWorkgroups);
  }
  const uint32_t size = launch.subgroup_size;
  if (!std::has_single_bit(size) || size < sem::kLeastSubgroupSize ||
      size > sem::kGreatestSubgroupSize) {
    refuse("bad-option"_code, "the subgroup size must be a power of two from $0 to $1, not $2",
           sem::kLeastSubgroupSize, sem::kGreatestSubgroupSize, size);
  } else if (size != attributes.subgroup_size.value_or(size)) {
    refuse("bad-option"_code, "its @subgroup_size is $0, not $1",
           attributes.subgroup_size.value_or(size), size);
  }
  return launch;
}

void RunPipeline(const api::CompilationPtr& pipeline, Resources& resources,
                 const RunOptions& options, diag::List& diagnostics) {
  const sem::Program& program = *pipeline->program;
  diagnostics.set_phase(diag::Phase::kExecution);
  const sem::Function& entry_point = program[pipeline->entry_points.front()->node()];
  if (entry_point.stage != sem::ShaderStage::kCompute) {
    diagnostics.Error("cannot-run"_code, entry_point.syntax->name.span,
                      "cannot run '$0': it is not @compute", entry_point.name());
    return;
  }
  const exec::Launch launch = LaunchOf(entry_point, options, diagnostics);
  const exec::Resources bound = api::BindResources(*pipeline, entry_point, resources, diagnostics);
  if (diagnostics.has_errors()) return;
  RunValues values(pipeline);
  const exec::Settings settings = SettingsFor(options.execution, pipeline->syntax);
  values.Fill(options.execution.trace, exec::Dispatch(program, entry_point, bound, launch, settings,
                                                      values.arena(), diagnostics));
}

}  // namespace

Result<Value> Execute(const Module& module, std::string_view expression,
                      const ExecutionOptions& options) {
  const Result<Expression> root = module.Analyze(expression);
  if (!root) return {std::nullopt, root.diagnostics};
  const api::CompilationPtr& query = Bridge::OwnerOf(*root);
  const ast::ExprId id = Bridge::Unwrap(*root);
  const sem::Expr& whole = (*query->program)[id];
  if (whole.has_value()) return {root->value(), root.diagnostics};
  const bool is_plain = (whole.is_value() && whole.type->is_constructible());
  if (!is_plain || !CallsFunction(*query->program, id)) return module.Evaluate(expression);
  if (module.has_errors()) return {std::nullopt, api::RefuseInvalid(module, "call a function of")};

  const ScopedFloatEnvironment float_environment;
  diag::List diagnostics;
  diagnostics.set_phase(diag::Phase::kExecution);
  RunValues values(query);
  exec::Interpreter interpreter(api::ProgramOf(module), SettingsFor(options, query->syntax),
                                values.arena());
  const sem::Constant value = interpreter.Evaluate(*query->program, id, diagnostics);
  values.Fill(options.trace, interpreter.TakeObservations());
  return api::Conclude(query->syntax, diagnostics,
                       [&] { return values.Wrap(value, Bridge::Unwrap(root->location())); });
}

Result<Resources> Run(const Module& module, Resources resources, const RunOptions& options) {
  if (module.has_errors()) return {std::nullopt, api::RefuseInvalid(module, "run")};
  const ScopedFloatEnvironment float_environment;
  const api::CompilationPtr& shader = api::Unspecialized(Bridge::Unwrap(module));
  diag::List diagnostics;
  PipelineOptions wanted = options.pipeline;
  if (!wanted.entry_point && !wanted.other_entry_point) {
    wanted.entry_point = OnlyComputeEntryPoint(*shader->program, diagnostics);
  }
  if (!diagnostics.has_errors()) {
    const api::CompilationPtr pipeline = api::CreateEveryPipeline(shader, wanted, diagnostics);
    if (!diagnostics.has_errors()) RunPipeline(pipeline, resources, options, diagnostics);
  }
  return api::Conclude(shader->syntax, diagnostics, [&] { return std::move(resources); });
}

}  // namespace sheen
