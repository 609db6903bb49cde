#pragma once

#include <map>
#include <span>
#include <vector>

#include "src/sem/program.h"

namespace sheen::sem {

// A texture, and a `sampler` through which a builtin call reads it.
struct SamplerUse {
  bool reads_floats() const {
    return HasSampledType(texture->type->texture) && texture->type->element == kF32;
  }
  // The one whose layout entry the call decides. A texture of floats must be filterable, and a
  // sampler of depths or integers must not filter.
  const Variable* constrained() const { return reads_floats() ? texture : sampler; }

  const Variable* texture;
  const Variable* sampler;
};

// Follows the textures and samplers of a valid module through `let` declarations and calls.
class SamplerUses {
 public:
  explicit SamplerUses(const Program& program);

  // Uses of module-scope variables in these declarations: at least one for each that is
  // constrained.
  std::vector<SamplerUse> Within(std::span<const Decl* const> declarations) const;

 private:
  void Scan(const Function& function);
  // The parameter or the module-scope variable that a texture or a sampler comes from.
  const Variable* Origin(ast::ExprId handle) const;

  const Program& program_;
  // Of each function that has any. Either half of a use may be one of its parameters.
  std::map<ast::DeclId, std::vector<SamplerUse>> uses_;
  std::map<ast::DeclId, const Variable*> origins_;  // Of `let` declarations.
};

}  // namespace sheen::sem
