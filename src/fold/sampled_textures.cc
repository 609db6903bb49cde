#include "src/fold/sampled_textures.h"

#include <algorithm>
#include <utility>

#include "src/fold/syntax.h"

namespace sheen::fold {
namespace {

bool IsFilterable(const sem::Type* type) {
  return type->Is(sem::TypeKind::kTexture) && sem::HasSampledType(type->texture) &&
         type->element == sem::kF32;
}

bool IsBound(const SampledTexture& pair) {
  return pair.texture->at_module_scope() && pair.sampler->at_module_scope();
}

}  // namespace

SampledTextures::SampledTextures(const sem::Program& program) : program_(program) {
  for (const sem::Decl* decl : program.declarations) {
    const auto* variable = decl->TryAs<sem::Variable>();
    if (variable != nullptr && variable->Is(ast::VariableKind::kLet) &&
        variable->type->is_handle()) {
      origins_[decl->id()] = Origin(variable->node().initializer);
    }
  }
  for (const sem::Function* function : program.functions) Scan(*function);
}

// The parameter or the module-scope variable that a texture or a sampler comes from.
const sem::Variable* SampledTextures::Origin(ast::ExprId handle) {
  const sem::Variable* named = NamedVariable(program_, handle);
  return named->Is(ast::VariableKind::kLet) ? origins_[named->id()] : named;
}

void SampledTextures::Scan(const sem::Function& function) {
  const ast::Expressions& syntax = program_.tree.expressions;
  std::vector<SampledTexture> pairs;
  for (const ast::ExprId call : function.runtime_builtin_calls) {
    const std::span<const ast::ExprId> arguments = syntax.arguments(call);
    for (size_t i = 1; i < arguments.size(); ++i) {
      if (program_[arguments[i]].type->Is(sem::TypeKind::kSampler) &&
          IsFilterable(program_[arguments[i - 1]].type)) {
        pairs.push_back({Origin(arguments[i - 1]), Origin(arguments[i])});
      }
    }
  }
  for (const ast::ExprId call : function.user_calls) {
    const sem::Function& callee = *program_.CalledFunction(call);
    const auto found = pairs_.find(callee.id());
    if (found == pairs_.end()) continue;
    const auto in_caller = [&](const sem::Variable* handle) {
      if (handle->at_module_scope()) return handle;
      return Origin(syntax.arguments(call)[handle->id().index() - callee.id().index() - 1]);
    };
    for (const SampledTexture& pair : found->second) {
      if (!IsBound(pair)) pairs.push_back({in_caller(pair.texture), in_caller(pair.sampler)});
    }
  }
  if (pairs.empty()) return;
  // One sampler for each texture is enough.
  const auto texture_of = [](const SampledTexture& pair) { return pair.texture->id(); };
  std::ranges::stable_sort(pairs, {}, texture_of);
  pairs.erase(std::ranges::unique(pairs, {}, texture_of).begin(), pairs.end());
  pairs_[function.id()] = std::move(pairs);
}

std::vector<SampledTexture> SampledTextures::Within(
    std::span<const sem::Decl* const> declarations) const {
  std::vector<SampledTexture> pairs;
  for (const sem::Decl* decl : declarations) {
    const auto found = pairs_.find(decl->id());
    if (found != pairs_.end())
      std::ranges::copy_if(found->second, std::back_inserter(pairs), IsBound);
  }
  return pairs;
}

}  // namespace sheen::fold
