#include "src/fold/interface.h"

#include <algorithm>
#include <set>

#include "src/base/format.h"
#include "src/sem/sampler_uses.h"

namespace sheen::fold {
namespace {

// Folding adds no use of a variable or a function, so equal counts mean equal uses.
bool UsesTheSame(const sem::Program& before, const sem::Program& after, size_t position) {
  const auto count = [position](const sem::Program& program) {
    const sem::Decl& decl = program[program.tree.globals[position]->id];
    const auto is_use = [&](const sem::Use& use) {
      const auto* variable = program[use.decl].TryAs<sem::Variable>();
      return variable != nullptr && !variable->Is(ast::VariableKind::kConst);
    };
    const auto* function = decl.TryAs<sem::Function>();
    return std::tuple(std::ranges::count_if(program.UsesOf(decl.id()), is_use),
                      function != nullptr ? function->user_calls.size() : 0,
                      function != nullptr ? function->runtime_builtin_calls.size() : 0);
  };
  return count(before) == count(after);
}

// A call that is valid at the start of an entry point of this stage.
std::string SampleCall(const sem::SamplerUse& pair, sem::ShaderStage stage) {
  using enum sem::TextureKind;
  const sem::TextureKind kind = pair.texture->type->texture;
  const bool is_layered = kind == k2dArray || kind == kDepth2dArray;
  const bool is_flat = is_layered || kind == k2d || kind == kDepth2d;
  const bool has_layer = is_layered || kind == kCubeArray || kind == kDepthCubeArray;
  const std::string_view coordinates = kind == k1d ? "0" : is_flat ? "vec2()" : "vec3()";
  const std::string arguments = Format("$0, $1, $2$3", pair.texture->name(), pair.sampler->name(),
                                       coordinates, has_layer ? ", 0" : "");
  if (pair.texture->type->element != sem::kF32) return Format("textureGather(0, $0)", arguments);
  return Format(
      stage == sem::ShaderStage::kFragment ? "textureSample($0)" : "textureSampleLevel($0, 0)",
      arguments);
}

class Comparison {
 public:
  Comparison(const sem::Program& before, const sem::Program& after)
      : before_(before), after_(after), sampled_before_(before), sampled_after_(after) {}

  std::vector<std::string> LostBy(const sem::Function& entry_point) {
    std::vector<const sem::Decl*> had = before_.ReachableFrom(entry_point);
    const std::vector<const sem::Decl*> has =
        after_.ReachableFrom(*after_.FindGlobal(entry_point.name()));
    std::set<std::string_view> used;
    for (const sem::Decl* decl : has) {
      if (decl->syntax->Is<ast::Variable>()) used.insert(decl->name());
    }
    std::set<std::string_view> constrained;
    for (const sem::SamplerUse& pair : sampled_after_.Within(has))
      constrained.insert(pair.constrained()->name());

    std::vector<std::string> uses;
    std::ranges::sort(had, {}, &sem::Decl::id);
    for (const sem::SamplerUse& pair : sampled_before_.Within(had)) {
      if (!constrained.insert(pair.constrained()->name()).second) continue;
      used.insert({pair.texture->name(), pair.sampler->name()});
      uses.push_back(SampleCall(pair, *entry_point.stage));
    }
    for (const sem::Decl* decl : had) {
      const auto* variable = decl->TryAs<sem::Variable>();
      if (variable == nullptr || !variable->is_visible_to_host() || used.contains(decl->name()))
        continue;
      const bool is_memory = variable->Is(ast::VariableKind::kVar) && !variable->type->is_handle();
      uses.push_back(Format("$0$1", is_memory ? "&" : "", decl->name()));
    }
    return uses;
  }

 private:
  const sem::Program& before_;
  const sem::Program& after_;
  sem::SamplerUses sampled_before_;
  sem::SamplerUses sampled_after_;
};

}  // namespace

std::vector<Loss> FindLosses(const sem::Program& before, const sem::Program& after) {
  const auto is_entry_point = [](const sem::Function* function) {
    return function->stage.has_value();
  };
  if (std::ranges::none_of(before.functions, is_entry_point)) return {};
  size_t same = 0;
  while (same < before.tree.globals.size() && UsesTheSame(before, after, same)) ++same;
  if (same == before.tree.globals.size()) return {};

  Comparison comparison(before, after);
  std::vector<Loss> losses;
  for (const sem::Function* function : before.functions) {
    if (!function->stage) continue;
    Loss loss{function->name(), comparison.LostBy(*function)};
    if (!loss.uses.empty()) losses.push_back(std::move(loss));
  }
  return losses;
}

void Restore(Draft& draft, const Loss& loss) {
  const ast::DeclId id = draft.program.FindGlobal(loss.entry_point)->id();
  const ast::Decl*& global = *std::ranges::lower_bound(draft.globals, id, {}, &ast::Decl::id);
  ast::Function& function = draft.Copy(global->As<ast::Function>());
  ast::Block& body = draft.Copy(*function.body);
  std::vector<const ast::Stmt*> statements;
  for (const std::string& use : loss.uses) {
    auto& phony = draft.InPlaceOf<ast::AssignStmt>(body);
    phony.value = draft.Text(use);
    statements.push_back(&phony);
  }
  statements.insert(statements.end(), body.statements.begin(), body.statements.end());
  body.statements = draft.arena.Copy<const ast::Stmt*>(statements);
  function.body = &body;
  global = &function;
}

}  // namespace sheen::fold
