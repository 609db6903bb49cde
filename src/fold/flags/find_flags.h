#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "src/analysis/state/stores.h"
#include "src/sem/program.h"

namespace sheen::fold {

// Local integers that only ever hold two constants, and that are only compared with constants or
// copied to each other.
struct FlagGroup {
  // An integer expression that is `values[condition]`, or a constant if there is no condition.
  struct Source {
    ast::ExprId id;  // None for the zero of a `var` that has no initialiser.
    ast::ExprId condition;
    std::array<int64_t, 2> values;
  };
  // An expression that asks about a flag: `flag == 1u`, `0 < flag` or `bool(flag)`.
  struct Test {
    ast::ExprId id;
    ast::ExprId name;
  };

  std::vector<const sem::Variable*> variables;
  std::vector<Source> sources;
  std::vector<Test> tests;
  std::vector<int64_t> values;  // What stands for `false`, then for `true`.
};

// `stores` are those of `function`.
std::vector<FlagGroup> FindFlags(const sem::Program& program, const sem::Function& function,
                                 const analysis::Stores& stores);

}  // namespace sheen::fold
