#include "src/sem/sampler_uses.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace sheen::sem {
namespace {

bool IsBound(const SamplerUse& use) {
  return use.texture->at_module_scope() && use.sampler->at_module_scope();
}

}  // namespace

SamplerUses::SamplerUses(const Program& program) : program_(program) {
  for (const Decl* decl : program.declarations) {
    const auto* variable = decl->TryAs<Variable>();
    if (variable != nullptr && variable->Is(ast::VariableKind::kLet) &&
        variable->type->is_handle()) {
      origins_[decl->id()] = Origin(variable->node().initializer);
    }
  }
  for (const Function* function : program.functions) Scan(*function);
}

const Variable* SamplerUses::Origin(ast::ExprId handle) const {
  const Decl* named = program_.DeclOf(program_.tree.expressions.WithoutParentheses(handle));
  const auto found = origins_.find(named->id());
  return found != origins_.end() ? found->second : named->TryAs<Variable>();
}

// Takes callees before their callers.
void SamplerUses::Scan(const Function& function) {
  const ast::Expressions& syntax = program_.tree.expressions;
  std::vector<SamplerUse> uses;
  for (const ast::ExprId call : function.runtime_builtin_calls) {
    const std::span<const ast::ExprId> arguments = syntax.arguments(call);
    // Every builtin that takes a sampler takes it just after the texture.
    for (size_t i = 1; i < arguments.size(); ++i) {
      if (program_[arguments[i]].type->Is(TypeKind::kSampler) &&
          program_[arguments[i - 1]].type->texture != TextureKind::kExternal) {
        uses.push_back({Origin(arguments[i - 1]), Origin(arguments[i])});
      }
    }
  }
  for (const ast::ExprId call : function.user_calls) {
    const Function& callee = *program_.CalledFunction(call);
    const auto found = uses_.find(callee.id());
    if (found == uses_.end()) continue;
    const auto in_caller = [&](const Variable* handle) {
      if (handle->at_module_scope()) return handle;
      return Origin(syntax.arguments(call)[handle->id().index() - callee.id().index() - 1]);
    };
    for (const SamplerUse& use : found->second) {
      if (!IsBound(use)) uses.push_back({in_caller(use.texture), in_caller(use.sampler)});
    }
  }
  if (uses.empty()) return;
  const auto key = [](const SamplerUse& use) { return use.constrained()->id(); };
  std::ranges::stable_sort(uses, {}, key);
  uses.erase(std::ranges::unique(uses, {}, key).begin(), uses.end());
  uses_[function.id()] = std::move(uses);
}

std::vector<SamplerUse> SamplerUses::Within(std::span<const Decl* const> declarations) const {
  std::vector<SamplerUse> uses;
  for (const Decl* decl : declarations) {
    const auto found = uses_.find(decl->id());
    if (found == uses_.end()) continue;
    std::ranges::copy_if(found->second, std::back_inserter(uses), IsBound);
  }
  return uses;
}

}  // namespace sheen::sem
