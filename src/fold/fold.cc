// Folding repeats until nothing changes, so folding the result changes nothing. Each round's text
// is compiled again, so the result is valid.
#include "src/fold/fold.h"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "src/base/limits.h"
#include "src/fold/interface.h"
#include "src/fold/reachable.h"
#include "src/fold/round.h"
#include "src/fold/specialize.h"
#include "src/fold/state/draft.h"
#include "src/fold/trail.h"
#include "src/fold/version.h"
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
    if (options_.minify) {
      Adopt(std::make_unique<Version>(writer::Minify(*program_, options_.is_mapped),
                                      program_->features.turned_off()));
    }
    for (uint32_t round = 0; round < kMostRounds && (Advance() || DropUnreachable()); ++round) {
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
  std::unique_ptr<Version> VersionOf(const Draft& draft) const {
    return std::make_unique<Version>(draft, options_.is_mapped);
  }

  // Returns false, and changes nothing, if the version is invalid, as a text past the limits is.
  bool Adopt(std::unique_ptr<Version> version) {
    if (!version->errors.empty()) return false;
    version_ = std::move(version);
    program_ = version_->program.get();
    if (options_.is_mapped) trail_.Extend(std::move(version_->written.mappings), *program_);
    return true;
  }

  bool Specialize(diag::List& diagnostics) {
    Draft draft(*program_);
    const bool was_pruned = KeepReachable(draft, options_.entry_points);
    const bool has_typed_defines = KeepTypesOfDefines(draft, diagnostics);
    const bool has_fixed_overrides = FixOverrides(draft, diagnostics);
    if (diagnostics.has_errors()) return false;
    if (!has_fixed_overrides && !was_pruned && !has_typed_defines) return true;
    auto version = VersionOf(draft);
    if (!version->errors.empty() &&
        DropUnusedDefaults(draft, version->FaultyPositions(), options_.entry_points)) {
      version = VersionOf(draft);
    }
    for (const diag::Diagnostic& error : version->errors) {
      diagnostics.Error("invalid-specialization"_code,
                        draft.globals[version->PositionOf(error)]->name.span,
                        "with these overrides as constants, $0", error.message);
    }
    return Adopt(std::move(version));
  }

  // One round. Returns whether it changed anything.
  bool Advance() {
    std::vector<Progress> before = progress_;
    for (uint32_t attempt = 0;; ++attempt) {
      Draft draft(*program_);
      const Statistics statistics = FoldOnce(draft, progress_);
      if (statistics == Statistics()) return false;
      std::vector<size_t> suspects;
      std::unique_ptr<Version> version = Compile(draft, suspects);
      if (suspects.empty()) {
        if (version_ != nullptr && version->written.text == version_->written.text) return false;
        for (Progress& progress : progress_) progress.is_frozen = false;
        folded_.statistics += statistics;
        return Adopt(std::move(version));
      }
      Freeze(suspects, attempt, before);
      progress_ = before;
    }
  }

  // Adds to `suspects` the declarations that have errors, or have lost a part of their interface.
  std::unique_ptr<Version> Compile(Draft& draft, std::vector<size_t>& suspects) const {
    auto version = VersionOf(draft);
    InterfaceChanges changes;
    if (version->errors.empty()) changes = CompareInterfaces(*program_, *version->program);
    if (!changes.lost.empty()) {
      for (const LostUses& lost : changes.lost) Restore(draft, lost);
      version = VersionOf(draft);
      // A parameter can hide the name that a use needs.
      changes = {};
      if (version->errors.empty()) changes = CompareInterfaces(*program_, *version->program);
    }
    suspects = version->FaultyPositions();
    for (const LostUses& lost : changes.lost) suspects.push_back(PositionOf(*lost.entry_point));
    for (const sem::Decl* decl : changes.too_costly) suspects.push_back(PositionOf(*decl));
    return version;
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

  // Returns whether anything went. Its name then clashes with no other, which may allow more folds.
  bool DropUnreachable() {
    Draft draft(*program_);
    if (!KeepReachable(draft, options_.entry_points)) return false;
    std::vector<Progress> kept;
    kept.reserve(draft.globals.size());
    for (const ast::Decl* global : draft.globals) {
      kept.push_back({.finite_math = progress_[PositionOf((*program_)[global->id])].finite_math});
    }
    if (!Adopt(VersionOf(draft))) return false;
    progress_ = std::move(kept);
    return true;
  }

  void Finish() {
    DropUnreachable();
    const Draft draft(*program_);
    folded_.declined = static_cast<uint32_t>(declined_.size());
    folded_.operations_after = CountOperations(*program_, draft.globals);
    if (!options_.minify && version_ != nullptr) {
      folded_.source = std::move(version_->written.text);
      folded_.mappings = trail_.Take();
      return;
    }
    writer::Written written = options_.minify ? writer::Minify(*program_, options_.is_mapped)
                                              : writer::Write(program_->tree, draft.globals,
                                                              draft.patch, options_.is_mapped);
    folded_.source = std::move(written.text);
    folded_.mappings = trail_.Follow(std::move(written.mappings));
  }

  const Options& options_;
  const sem::Program* program_;
  std::unique_ptr<Version> version_;  // Null until something has changed.
  std::vector<Progress> progress_;    // Parallel to the module's globals.
  std::set<std::string> declined_;
  Trail trail_;
  Folded folded_;
};

}  // namespace

Folded Fold(const sem::Program& program, const Options& options, diag::List& diagnostics) {
  return Folder(program, options).Run(diagnostics);
}

}  // namespace sheen::fold
