// Each thing that an entry point may have lost gets a bit, and the bits flow from callees to
// callers a word at a time. So entry points share the work on the functions that they share.

#include "src/fold/interface.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "src/base/limits.h"
#include "src/fold/reachable.h"

namespace sheen::fold {
namespace {

using Bits = uint64_t;
constexpr size_t kWordBits = 64;

// A use of a variable, or of a texture with a sampler.
struct Facet {
  const sem::Variable* variable = nullptr;
  sem::SamplerUse sample = {};
};

// A module-scope declaration of `from`, as `to` has it.
const sem::Decl& Counterpart(const sem::Decl& decl, const sem::Program& to) {
  return *to.FindGlobal(decl.name());
}

// Each call with a bound texture and sampler, and the function that makes it.
std::vector<std::pair<const sem::Decl*, sem::SamplerUse>> SamplesIn(const sem::Program& program) {
  const sem::SamplerUses uses(program);
  std::vector<std::pair<const sem::Decl*, sem::SamplerUse>> samples;
  for (const sem::Decl* function : program.functions) {
    for (const sem::SamplerUse& use : uses.Within({&function, 1}))
      samples.emplace_back(function, use);
  }
  return samples;
}

// Gives each declaration the bits of those that it uses, at any depth.
void Propagate(const sem::Program& program, std::vector<Bits>& bits) {
  for (const sem::Decl* global : program.globals) {
    for (const sem::Use& use : program.UsesOf(global->id())) {
      bits[global->id().index()] |= bits[use.decl.index()];
    }
  }
}

class Comparison {
 public:
  Comparison(const sem::Program& before, const sem::Program& after)
      : before_(before), after_(after), samples_before_(SamplesIn(before)) {}

  InterfaceChanges Run() && {
    FindFacets(FindDroppedUses());
    if (facets_.empty()) return {};
    if (!samples_before_.empty()) samples_after_ = SamplesIn(after_);
    const size_t size = before_.declarations.size() + before_.uses.size();
    const size_t words = (facets_.size() + kWordBits - 1) / kWordBits;
    bool is_affordable = words * size <= limits::kInterfaceSteps + 16 * size;
    for (size_t word = 0; word < words && is_affordable; ++word) {
      CompareWord(word * kWordBits);
      is_affordable = lost_count_ <= limits::kRestoredUses + size;
    }
    if (!is_affordable) return {.lost = {}, .too_costly = std::move(changed_)};
    InterfaceChanges changes;
    for (const auto& [id, facets] : lost_) changes.lost.push_back(Describe(before_[id], facets));
    return changes;
  }

 private:
  // Gives what some declaration used to use, and notes which declarations have changed.
  std::vector<const sem::Decl*> FindDroppedUses() {
    std::vector<const sem::Decl*> dropped;
    std::vector<size_t> last_user(after_.declarations.size(), SIZE_MAX);
    for (size_t i = 0; i < before_.tree.globals.size(); ++i) {
      const sem::Decl& old = before_[before_.tree.globals[i]->id];
      const sem::Decl& now = after_[after_.tree.globals[i]->id];
      for (const sem::Use& use : after_.UsesOf(now.id())) last_user[use.decl.index()] = i;
      const size_t dropped_before = dropped.size();
      for (const sem::Use& use : before_.UsesOf(old.id())) {
        const sem::Decl& used = before_[use.decl];
        const auto* variable = used.TryAs<sem::Variable>();
        if (variable != nullptr && variable->Is(ast::VariableKind::kConst)) continue;
        if (last_user[Counterpart(used, after_).id().index()] != i) dropped.push_back(&used);
      }
      if (dropped.size() > dropped_before || MayHaveDroppedSample(old, now))
        changed_.push_back(&old);
    }
    return dropped;
  }

  bool MayHaveDroppedSample(const sem::Decl& old, const sem::Decl& now) const {
    const auto calls = [](const sem::Function* function) {
      return std::pair(function->user_calls.size(), function->runtime_builtin_calls.size());
    };
    const auto* function = old.TryAs<sem::Function>();
    return function != nullptr && !samples_before_.empty() &&
           calls(function) != calls(now.TryAs<sem::Function>());
  }

  void FindFacets(std::span<const sem::Decl* const> dropped) {
    for (const auto& [function, use] : samples_before_) {
      const auto key = std::pair(use.texture->id(), use.sampler->id());
      if (sample_facets_.emplace(key, facets_.size()).second) facets_.push_back({.sample = use});
    }
    if (dropped.empty()) return;
    const std::vector<bool> is_suspect = FindReachable(before_, dropped);
    for (const ast::Decl* global : before_.tree.globals) {
      const auto* variable = before_[global->id].TryAs<sem::Variable>();
      if (is_suspect[global->id.index()] && variable != nullptr && variable->is_visible_to_host()) {
        facets_.push_back({.variable = variable});
      }
    }
  }

  // Adds to `lost_` what each entry point has lost of one word of facets.
  void CompareWord(size_t first) {
    had_.assign(before_.declarations.size(), 0);
    has_.assign(after_.declarations.size(), 0);
    // Any sampler or texture will do that decides the same entry of the layout.
    std::map<ast::DeclId, Bits> by_constrained;
    for (size_t i = first; i < std::min(facets_.size(), first + kWordBits); ++i) {
      const Bits bit = Bits{1} << (i - first);
      if (const sem::Variable* variable = facets_[i].variable) {
        had_[variable->id().index()] = has_[Counterpart(*variable, after_).id().index()] = bit;
      } else {
        by_constrained[Counterpart(*facets_[i].sample.constrained(), after_).id()] |= bit;
      }
    }
    for (const auto& [function, use] : samples_before_) {
      const size_t i = sample_facets_.find({use.texture->id(), use.sampler->id()})->second;
      if (i >= first && i < first + kWordBits)
        had_[function->id().index()] |= Bits{1} << (i - first);
    }
    for (const auto& [function, use] : samples_after_) {
      const auto found = by_constrained.find(use.constrained()->id());
      if (found != by_constrained.end()) has_[function->id().index()] |= found->second;
    }
    Propagate(before_, had_);
    Propagate(after_, has_);

    for (size_t i = 0; i < before_.tree.globals.size(); ++i) {
      const ast::DeclId id = before_.tree.globals[i]->id;
      const auto* function = before_[id].TryAs<sem::Function>();
      if (function == nullptr || !function->stage) continue;
      Bits lost = had_[id.index()] & ~has_[after_.tree.globals[i]->id.index()];
      for (; lost != 0; lost &= lost - 1, ++lost_count_) {
        lost_[id].push_back(&facets_[first + std::countr_zero(lost)]);
      }
    }
  }

  // The samples come first among `facets`.
  static LostUses Describe(const sem::Decl& entry_point, std::span<const Facet* const> facets) {
    LostUses lost{entry_point.TryAs<sem::Function>(), {}, {}};
    std::set<const sem::Variable*> constrained;
    std::set<const sem::Variable*> sampled;
    for (const Facet* facet : facets) {
      if (facet->variable != nullptr) {
        if (!sampled.contains(facet->variable)) lost.variables.push_back(facet->variable);
      } else if (constrained.insert(facet->sample.constrained()).second) {
        sampled.insert({facet->sample.texture, facet->sample.sampler});
        lost.samples.push_back(facet->sample);
      }
    }
    return lost;
  }

  const sem::Program& before_;
  const sem::Program& after_;
  std::vector<std::pair<const sem::Decl*, sem::SamplerUse>> samples_before_;
  std::vector<std::pair<const sem::Decl*, sem::SamplerUse>> samples_after_;
  std::vector<const sem::Decl*> changed_;
  std::vector<Facet> facets_;
  std::map<std::pair<ast::DeclId, ast::DeclId>, size_t> sample_facets_;  // By texture and sampler.
  std::vector<Bits> had_;                                                // By DeclId of `before_`.
  std::vector<Bits> has_;                                                // By DeclId of `after_`.
  std::map<ast::DeclId, std::vector<const Facet*>> lost_;                // By entry point.
  size_t lost_count_ = 0;
};

// A call that is valid at the start of an entry point of this stage.
ast::ExprId SampleCall(Draft& draft, const sem::SamplerUse& pair, sem::ShaderStage stage) {
  using enum sem::TextureKind;
  const sem::TextureKind kind = pair.texture->type->texture;
  const bool is_layered = kind == k2dArray || kind == kDepth2dArray;
  const bool is_flat = is_layered || kind == k2d || kind == kDepth2d;
  std::vector arguments = {draft.Name(*pair.texture), draft.Name(*pair.sampler),
                           draft.Text(kind == k1d ? "0"
                                      : is_flat   ? "vec2()"
                                                  : "vec3()")};
  if (is_layered || kind == kCubeArray || kind == kDepthCubeArray) {
    arguments.push_back(draft.Text("0"));
  }
  std::string_view callee = "textureSample";
  if (pair.texture->type->element != sem::kF32) {
    callee = "textureGather";
    arguments.insert(arguments.begin(), draft.Text("0"));
  } else if (stage != sem::ShaderStage::kFragment) {
    callee = "textureSampleLevel";
    arguments.push_back(draft.Text("0"));
  }
  return draft.Term({.kind = writer::Term::Kind::kCall, .text = callee, .operands = arguments});
}

}  // namespace

InterfaceChanges CompareInterfaces(const sem::Program& before, const sem::Program& after) {
  const auto is_entry_point = [](const sem::Function* function) {
    return function->stage.has_value();
  };
  if (std::ranges::none_of(before.functions, is_entry_point)) return {};
  return Comparison(before, after).Run();
}

void Restore(Draft& draft, const LostUses& lost) {
  const ast::Decl*& global =
      *std::ranges::lower_bound(draft.globals, lost.entry_point->id(), {}, &ast::Decl::id);
  ast::Function& function = draft.Copy(global->As<ast::Function>());
  ast::Block& body = draft.Copy(*function.body);

  std::vector<const ast::Stmt*> statements;
  const auto add = [&](ast::ExprId use) {
    auto& phony = draft.InPlaceOf<ast::AssignStmt>(body);
    phony.value = use;
    statements.push_back(&phony);
  };
  for (const sem::SamplerUse& pair : lost.samples) {
    add(SampleCall(draft, pair, *lost.entry_point->stage));
  }
  for (const sem::Variable* variable : lost.variables) {
    const bool is_memory = variable->Is(ast::VariableKind::kVar) && !variable->type->is_handle();
    const ast::ExprId name = draft.Name(*variable);
    add(is_memory ? draft.Unary(ast::Operator::kAddressOf, name) : name);
  }
  statements.insert(statements.end(), body.statements.begin(), body.statements.end());
  body.statements = draft.arena.Copy<const ast::Stmt*>(statements);
  function.body = &body;
  global = &function;
}

}  // namespace sheen::fold
