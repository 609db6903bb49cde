#pragma once

#include "src/analysis/state/memory.h"
#include "src/analysis/state/stores.h"
#include "src/analysis/state/trust.h"
#include "src/base/arena.h"
#include "src/sem/program.h"
#include "src/simplify/simplifier.h"

namespace sheen::analysis {

// What is known at the statement in hand, for a pass that follows control through a function.
struct State {
  // Constants live in `arena`.
  State(const sem::Program& module, Arena& arena, Trust trusted)
      : program(module),
        syntax(module.tree.expressions),
        trust(trusted),
        simplifier(arena),
        stores(module, trusted),
        memory(module, stores, simplifier) {}

  sem::Constant ConstantOf(ValueId value) const { return simplifier[value].constant(); }

  const sem::Program& program;
  const ast::Expressions& syntax;
  const Trust trust;
  simplify::Simplifier simplifier;
  Stores stores;
  Memory memory;
};

}  // namespace sheen::analysis
