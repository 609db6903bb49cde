#include "src/validator/pipeline/pipeline.h"

#include <algorithm>
#include <cassert>
#include <cstdint>

#include "src/validator/buffer_views.h"
#include "src/validator/pipeline/bindings.h"
#include "src/validator/pipeline/entry_point.h"
#include "src/validator/pipeline/reached_totals.h"

namespace sheen::validator {
namespace {

// The rules that look at one module-scope declaration at a time.
class DeclarationRules {
 public:
  explicit DeclarationRules(const PipelineContext& context)
      : context_(context), sizes_(context.program), layout_(context), views_(context, layout_) {}

  // Takes each declaration after those that it uses.
  void Check(const sem::Decl& global) {
    CheckGlobalLimits(context_, sizes_, global);
    const auto* function = global.TryAs<sem::Function>();
    if (function == nullptr) return;
    if (function->stage) CheckEntryPointLimits(context_, *function);
    // The rules on views are those of shader creation, now with more values known.
    if (context_.program.has_created_pipeline) views_.Check(*function);
  }

 private:
  const PipelineContext& context_;
  sem::BindingSizes sizes_;
  UniformLayout layout_;
  BufferViews views_;
};

}  // namespace

void ValidatePipeline(const sem::Program& program,
                      std::span<const sem::Function* const> entry_points,
                      const DeviceLimits& limits, diag::List& diagnostics) {
  assert(entry_points.size() == 1 || entry_points.size() == 2);
  const PipelineContext context(program, limits, diagnostics);
  std::vector<std::vector<const sem::Decl*>> used_by_stage;
  std::vector<bool> is_used(context.declaration_count());
  for (const sem::Function* entry_point : entry_points) {
    const Declarations used = used_by_stage.emplace_back(program.ReachableFrom(*entry_point));
    CheckTotals(context, *entry_point, used);
    for (const sem::Decl* global : used) is_used[global->id().index()] = true;
  }
  DeclarationRules rules(context);
  for (const sem::Decl* global : program.globals) {
    if (is_used[global->id().index()]) rules.Check(*global);
  }
  if (entry_points.size() == 1) return;
  CheckStagesMatch(context, *entry_points[0], *entry_points[1]);
  CheckSharedBindings(context, used_by_stage[0], used_by_stage[1]);
}

std::vector<const sem::Function*> FailingEntryPoints(const sem::Program& program,
                                                     const DeviceLimits& limits) {
  diag::List faults;
  const PipelineContext context(program, limits, faults);
  DeclarationRules rules(context);
  std::vector<bool> fails(context.declaration_count());
  bool any_fails = false;
  for (const sem::Decl* global : program.globals) {
    const auto is_failing = [&](const sem::Use& use) { return fails[use.decl.index()]; };
    const uint32_t earlier_faults = faults.error_count();
    const bool is_spoilt =
        global->has_error ||
        (any_fails && std::ranges::any_of(program.UsesOf(global->id()), is_failing));
    if (!is_spoilt) rules.Check(*global);
    if (is_spoilt || faults.error_count() > earlier_faults) {
      fails[global->id().index()] = any_fails = true;
    }
  }
  for (const sem::Function* entry_point : EntryPointsOverTotals(program, limits)) {
    fails[entry_point->id().index()] = any_fails = true;
  }

  std::vector<const sem::Function*> failing;
  if (!any_fails) return failing;
  for (const ast::Decl* node : program.tree.globals) {
    const auto* function = program[node->id].TryAs<sem::Function>();
    if (function != nullptr && function->stage && fails[node->id.index()]) {
      failing.push_back(function);
    }
  }
  return failing;
}

}  // namespace sheen::validator
