#pragma once

#include <map>
#include <span>
#include <vector>

#include "src/sem/program.h"

namespace sheen::fold {

// A texture of floats, and a sampler that some builtin call gives with it.
struct SampledTexture {
  const sem::Variable* texture;
  const sem::Variable* sampler;
};

// Follows textures and samplers through `let` declarations and calls.
class SampledTextures {
 public:
  explicit SampledTextures(const sem::Program& program);

  // The pairs of module-scope variables in these declarations.
  std::vector<SampledTexture> Within(std::span<const sem::Decl* const> declarations) const;

 private:
  void Scan(const sem::Function& function);
  const sem::Variable* Origin(ast::ExprId handle);

  const sem::Program& program_;
  // Of each function that has any. Either half of a pair may be one of its parameters.
  std::map<ast::DeclId, std::vector<SampledTexture>> pairs_;
  std::map<ast::DeclId, const sem::Variable*> origins_;  // Of `let` declarations.
};

}  // namespace sheen::fold
