#pragma once

#include <ranges>
#include <span>
#include <vector>

#include "src/sem/program.h"

namespace sheen::fold {

// By DeclId: whether a module-scope declaration is one of `roots`, or is used by one at any depth.
inline std::vector<bool> FindReachable(const sem::Program& program,
                                       std::span<const sem::Decl* const> roots) {
  std::vector<bool> is_reachable(program.declarations.size());
  for (const sem::Decl* root : roots) is_reachable[root->id().index()] = true;
  for (const sem::Decl* global : std::views::reverse(program.globals)) {
    if (!is_reachable[global->id().index()]) continue;
    for (const sem::Use& use : program.UsesOf(global->id())) is_reachable[use.decl.index()] = true;
  }
  return is_reachable;
}

}  // namespace sheen::fold
