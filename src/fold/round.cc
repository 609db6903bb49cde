#include "src/fold/round.h"

#include <algorithm>
#include <utility>

#include "src/fold/dead_code/dead_code.h"
#include "src/fold/flags/lower_flags.h"
#include "src/fold/statements/body_folder.h"

namespace sheen::fold {
namespace {

class Round {
 public:
  Round(Draft& draft, std::span<Progress> progress)
      : context_(draft),
        folder_(context_),
        dead_code_(context_),
        progress_(progress),
        positions_(draft.program.declarations.size()) {
    for (uint32_t i = 0; i < draft.globals.size(); ++i)
      positions_[draft.globals[i]->id.index()] = i;
  }

  Statistics Run() {
    RevisitReadersOfNewConstants();
    Statistics total;
    for (const sem::Decl* global : context_.program.globals) {
      Progress& progress = ProgressOf(*global);
      Statistics statistics;
      if (const auto* function = global->TryAs<sem::Function>()) {
        context_.summaries[function->id().index()] = &progress.summary;
        if (!progress.is_settled) statistics = FoldFunction(*function, progress);
      } else if (const auto* variable = global->syntax->TryAs<ast::Variable>()) {
        if (!progress.is_settled && !progress.is_frozen) statistics = FoldInitializer(*variable);
        progress.is_settled = statistics == Statistics();
      }
      progress.was_changed = statistics != Statistics();
      total += statistics;
    }
    return total;
  }

 private:
  Progress& ProgressOf(const sem::Decl& global) {
    return progress_[positions_[global.id().index()]];
  }

  // The last round may have removed the last write to a `private` variable.
  void RevisitReadersOfNewConstants() {
    bool has_new_constant = false;
    for (const sem::Decl* global : context_.program.globals) {
      if (!context_.usage.ConstantIn(*global)) continue;
      has_new_constant |= !std::exchange(ProgressOf(*global).is_constant, true);
    }
    if (!has_new_constant) return;
    for (Progress& progress : progress_) progress.is_settled = false;
  }

  Statistics FoldInitializer(const ast::Variable& variable) {
    if (!variable.initializer) return {};
    // The default of an override is no fact, but its constant parts are.
    const ast::ExprRange range = context_.syntax.Subtree(variable.initializer);
    for (ast::ExprId id = range.limit; id != range.first;) {
      id = id.previous();
      const sem::Expr& expr = context_.program[id];
      if (expr.has_value()) context_.literals.Fold(id);
      if (expr.has_value() || !expr.is_value()) id = context_.syntax[id].first;
    }
    return {.expressions = context_.draft.patch.CountReplaced(range)};
  }

  Statistics FoldFunction(const sem::Function& function, Progress& progress) {
    const ast::Function& node = function.node();
    writer::Patch& patch = context_.draft.patch;
    const uint32_t exhaustions = folder_.expressions().runner().exhaustions();
    auto [body, summary, statistics] = folder_.Run(function, progress.finite_math);
    progress.summary = summary;
    if (progress.is_frozen) {
      patch.Restore(node.expressions);
      return {};
    }
    body = dead_code_.Sweep(function, *body, statistics);
    statistics.expressions += patch.CountReplaced(node.expressions);
    if (statistics == Statistics()) statistics.flags = LowerFlags(context_, function);

    const auto has_settled_callee = [&](ast::ExprId call) {
      return ProgressOf(*context_.program.CalledFunction(call)).is_settled;
    };
    progress.is_settled = statistics == Statistics() &&
                          exhaustions == folder_.expressions().runner().exhaustions() &&
                          std::ranges::all_of(function.user_calls, has_settled_callee);
    ast::Function& folded = context_.draft.Copy(node);
    folded.body = body;
    context_.draft.globals[positions_[node.id.index()]] = &folded;
    return statistics;
  }

  Context context_;
  BodyFolder folder_;
  DeadCode dead_code_;
  std::span<Progress> progress_;
  std::vector<uint32_t> positions_;  // By DeclId: where a global is in the draft.
};

}  // namespace

Statistics FoldOnce(Draft& draft, std::span<Progress> progress) {
  return Round(draft, progress).Run();
}

}  // namespace sheen::fold
