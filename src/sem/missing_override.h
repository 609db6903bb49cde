#pragma once

#include "src/sem/program.h"

namespace sheen::sem {

// The override whose lack of a value leaves `used` without one.
inline const Decl& FindMissingOverride(const Program& module, const Decl& used) {
  const Decl* first_unset = nullptr;
  for (const Decl* declaration : module.ReachableFrom(used)) {
    const auto* variable = declaration->TryAs<Variable>();
    if (variable == nullptr || !variable->Is(ast::VariableKind::kOverride) || variable->has_value)
      continue;
    if (!variable->node().initializer) return *variable;
    if (first_unset == nullptr) first_unset = variable;
  }
  return first_unset != nullptr ? *first_unset : used;
}

}  // namespace sheen::sem
