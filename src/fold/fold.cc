// Folding repeats until nothing changes, so folding the result changes nothing. Each round's text
// is compiled again, so the result is valid.
#include "src/fold/fold.h"

#include <algorithm>
#include <cassert>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "src/base/limits.h"
#include "src/fold/compiled_draft.h"
#include "src/fold/interface.h"
#include "src/fold/minify/minify.h"
#include "src/fold/module/constant_arguments.h"
#include "src/fold/reachable.h"
#include "src/fold/round.h"
#include "src/fold/specialize.h"
#include "src/fold/state/draft.h"
#include "src/fold/trail.h"
#include "src/writer/write.h"

namespace sheen::fold {
namespace {

constexpr uint32_t kMostRounds = 64;

// Operators and calls that are left for later than shader creation.
uint32_t CountOperations(const sem::Program& program, std::span<const ast::Decl* const> globals) {
  uint32_t count = 0;
  for (const ast::Decl* global : globals) {
    const auto* function = global->TryAs<ast::Function>();
    if (function == nullptr) continue;
    for (const ast::ExprId id : function->expressions) {
      using enum ast::ExprKind;
      const ast::ExprKind kind = program.tree.expressions[id].kind;
      const bool is_operation = kind == kUnary || kind == kBinary || kind == kCall;
      count += is_operation && program[id].stage != sem::Stage::kConst ? 1 : 0;
    }
  }
  return count;
}

class Folder {
 public:
  Folder(const sem::Program& program, const Options& options)
      : options_(options), program_(&program) {}

  Folded Run(diag::List& diagnostics) && {
    folded_.operations_before = CountOperations(*program_, program_->tree.globals);
    if (!Specialize(diagnostics)) return {};
    const std::set<std::string_view> finite_math(options_.finite_math.begin(),
                                                 options_.finite_math.end());
    for (const ast::Decl* global : program_->tree.globals) {
      progress_.push_back({.finite_math = finite_math.contains((*program_)[global->id].name())});
    }
    // Short names hide no others, so they allow folds that the author's names do not.
    if (options_.minify) GiveDistinctNames();
    for (uint32_t round = 0; round < kMostRounds && (Advance() || Restructure()); ++round) {
    }
    Finish();
    if (folded_.source.size() > limits::kSourceBytes) {
      diagnostics.Error("too-large"_code, {},
                        "the folded source would have $0 bytes, more than the limit of $1 MiB",
                        folded_.source.size(), limits::kSourceBytes >> 20);
    }
    return std::move(folded_);
  }

 private:
  std::unique_ptr<CompiledDraft> CompileDraft(const Draft& draft,
                                              const writer::ShortNames* names = nullptr) const {
    return std::make_unique<CompiledDraft>(
        draft, writer::Style{writer::FeaturesOf(program_->tree), names, options_.is_mapped});
  }

  // Those whose needs decide what stays. With none, everything does.
  std::vector<std::string_view> KeptEntryPoints() const {
    std::vector<std::string_view> names(options_.entry_points.begin(), options_.entry_points.end());
    if (!names.empty() || !options_.minify) return names;
    for (const sem::Function* function : program_->functions) {
      if (function->stage) names.push_back(function->name());
    }
    return names;
  }

  // Returns false, and changes nothing, if it is invalid, as a text past the limits is.
  bool Adopt(std::unique_ptr<CompiledDraft> compiled) {
    if (!compiled->errors.empty()) return false;
    compiled_ = std::move(compiled);
    program_ = compiled_->program.get();
    if (options_.is_mapped) trail_.Extend(std::move(compiled_->written.mappings), *program_);
    return true;
  }

  void GiveDistinctNames() {
    const writer::ShortNames names(*program_, writer::ShortNames::Reuse::kNone);
    has_distinct_names_ = Adopt(CompileDraft(Draft(*program_), &names));
  }

  bool Specialize(diag::List& diagnostics) {
    Draft draft(*program_);
    const bool was_pruned = KeepReachable(draft, KeptEntryPoints());
    const bool has_typed_defines = KeepTypesOfDefines(draft, diagnostics);
    const bool has_fixed_overrides = FixOverrides(draft, diagnostics);
    if (diagnostics.has_errors()) return false;
    if (!has_fixed_overrides && !was_pruned && !has_typed_defines) return true;
    auto compiled = CompileDraft(draft);
    if (!compiled->errors.empty() &&
        DropUnusedDefaults(draft, compiled->FaultyPositions(), options_.entry_points)) {
      compiled = CompileDraft(draft);
    }
    for (const diag::Diagnostic& error : compiled->errors) {
      diagnostics.Error("invalid-specialization"_code,
                        draft.globals[compiled->PositionOf(error)]->name.span,
                        "with these overrides as constants, $0", error.message);
    }
    return Adopt(std::move(compiled));
  }

  // One round. Returns whether it changed anything.
  bool Advance() {
    std::vector<Progress> before = progress_;
    for (uint32_t attempt = 0;; ++attempt) {
      Draft draft(*program_);
      const Statistics statistics = FoldOnce(draft, progress_);
      if (statistics == Statistics()) return false;
      std::vector<size_t> suspects;
      std::unique_ptr<CompiledDraft> compiled = Compile(draft, suspects);
      if (suspects.empty()) {
        if (compiled_ != nullptr && compiled->written.text == compiled_->written.text) return false;
        for (Progress& progress : progress_) progress.is_frozen = false;
        folded_.statistics += statistics;
        return Adopt(std::move(compiled));
      }
      Freeze(suspects, attempt, before);
      progress_ = before;
    }
  }

  // Adds to `suspects` the declarations that have errors, or have lost a part of their interface.
  std::unique_ptr<CompiledDraft> Compile(Draft& draft, std::vector<size_t>& suspects) const {
    auto compiled = CompileDraft(draft);
    InterfaceChanges changes;
    if (compiled->errors.empty()) changes = CompareInterfaces(*program_, *compiled->program);
    if (!changes.lost.empty()) {
      for (const LostUses& lost : changes.lost) Restore(draft, lost);
      compiled = CompileDraft(draft);
      // A parameter can hide the name that a use needs.
      changes = {};
      if (compiled->errors.empty()) changes = CompareInterfaces(*program_, *compiled->program);
    }
    suspects = compiled->FaultyPositions();
    for (const LostUses& lost : changes.lost) suspects.push_back(PositionOf(*lost.entry_point));
    for (const sem::Decl* decl : changes.too_costly) suspects.push_back(PositionOf(*decl));
    return compiled;
  }

  size_t PositionOf(const sem::Decl& global) const {
    const std::vector<const ast::Decl*>& globals = program_->tree.globals;
    return std::ranges::lower_bound(globals, global.id(), {}, &ast::Decl::id) - globals.begin();
  }

  // An equal value need not be as uniform, and the fault may show only in a caller. So this freezes
  // the suspects, then all that they use, and at last everything.
  void Freeze(std::span<const size_t> suspects, uint32_t attempt, std::vector<Progress>& progress) {
    constexpr uint32_t kMostAttempts = 4;
    const std::vector<const ast::Decl*>& globals = program_->tree.globals;
    const auto freeze = [&](size_t position) {
      const bool is_new = progress_[position].was_changed && !progress[position].is_frozen;
      if (is_new) declined_.emplace((*program_)[globals[position]->id].name());
      progress[position].is_frozen = true;
      return is_new;
    };
    if (attempt >= kMostAttempts) {
      for (size_t i = 0; i < progress.size(); ++i) freeze(i);
      return;
    }
    std::vector<const sem::Decl*> still_wrong;
    for (const size_t position : std::set(suspects.begin(), suspects.end())) {
      if (!freeze(position)) still_wrong.push_back(&(*program_)[globals[position]->id]);
    }
    const std::vector<bool> is_used = FindReachable(*program_, still_wrong);
    for (size_t i = 0; i < globals.size(); ++i) {
      if (is_used[globals[i]->id.index()]) freeze(i);
    }
  }

  // Makes a pass that may add, drop or rewrite whole declarations, after which none is settled.
  // Returns whether it changed anything. One that would leave the module invalid changes nothing.
  bool Apply(const auto& pass) {
    Draft draft(*program_);
    if (!pass(draft)) return false;
    std::vector<Progress> kept;
    kept.reserve(draft.globals.size());
    for (const ast::Decl* global : draft.globals) {
      kept.push_back({.finite_math = progress_[PositionOf((*program_)[global->id])].finite_math});
    }
    if (!Adopt(CompileDraft(draft))) return false;
    progress_ = std::move(kept);
    return true;
  }

  bool DropUnreachable() {
    return Apply([&](Draft& draft) { return KeepReachable(draft, KeptEntryPoints()); });
  }

  // The passes over the whole module, for when the rounds have settled. Each may allow more folds.
  bool Restructure() {
    if (DropUnreachable()) return true;
    const ArgumentPolicy policy = options_.minify                 ? ArgumentPolicy::kForSize
                                  : options_.entry_points.empty() ? ArgumentPolicy::kForBranches
                                                                  : ArgumentPolicy::kForSpeed;
    if (Apply([&](Draft& draft) { return FixConstantArguments(draft, policy); })) {
      // The copies of a function share the names of its locals.
      if (options_.minify) GiveDistinctNames();
      return true;
    }
    if (!has_distinct_names_) return false;
    bool has_changed = false;
    for (const auto pass : {FoldCounts, InlineConstants, InlineLets, ShortenStatements})
      has_changed |= Apply(pass);
    return Apply([&](Draft& draft) {
             std::vector<bool> has_finite_math(program_->declarations.size());
             for (size_t i = 0; i < progress_.size(); ++i)
               has_finite_math[draft.globals[i]->id.index()] = progress_[i].finite_math;
             return InlineFunctions(draft, has_finite_math);
           }) ||
           has_changed;
  }

  // Of the features that the directives name, those without which the module would not compile.
  FeatureSet NeededFeatures() const {
    FeatureSet needed = writer::FeaturesOf(program_->tree);
    // This one implies subgroups, which may be all that is left of it.
    if (needed.Has(Feature::kSubgroupSizeControl)) needed.Add(Feature::kSubgroups);
    FeatureSet turned_off;
    for (size_t i = kFeatureNames.names().size(); i-- > 0;) {
      const FeatureSet feature = {static_cast<Feature>(i)};
      if (!needed.Has(static_cast<Feature>(i))) continue;
      FeatureSet also_off = turned_off;
      also_off |= feature - kEnableExtensions;
      if (!CompiledDraft(Draft(*program_), {needed - feature}, also_off).errors.empty()) continue;
      needed = needed - feature;
      turned_off = also_off;
    }
    return needed;
  }

  writer::Written WriteResult() {
    const FeatureSet features = NeededFeatures();
    // Names go by how often they are mentioned, so they wait for the types that this drops.
    std::optional<writer::ShortNames> names;
    if (options_.minify) {
      [[maybe_unused]] const bool is_valid = Apply(Respell);
      assert(is_valid || !has_distinct_names_);
      names.emplace(*program_, writer::ShortNames::Reuse::kMost);
    }
    const Draft draft(*program_);
    return writer::Write(program_->tree, draft.globals, draft.patch,
                         {features, names ? &*names : nullptr, options_.is_mapped});
  }

  void Finish() {
    DropUnreachable();
    folded_.declined = static_cast<uint32_t>(declined_.size());
    folded_.operations_after = CountOperations(*program_, program_->tree.globals);
    writer::Written written = WriteResult();
    folded_.source = std::move(written.text);
    folded_.mappings = trail_.Follow(std::move(written.mappings));
  }

  const Options& options_;
  const sem::Program* program_;
  std::unique_ptr<CompiledDraft> compiled_;  // Null until something has changed.
  std::vector<Progress> progress_;           // Parallel to the module's globals.
  std::set<std::string> declined_;
  bool has_distinct_names_ = false;  // Which the passes of minify.h need.
  Trail trail_;
  Folded folded_;
};

}  // namespace

Folded Fold(const sem::Program& program, const Options& options, diag::List& diagnostics) {
  return Folder(program, options).Run(diagnostics);
}

}  // namespace sheen::fold
