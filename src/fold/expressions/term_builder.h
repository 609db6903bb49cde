#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "src/fold/state/context.h"

namespace sheen::fold {

// Writes a value of the graph as WGSL, out of constants, names in scope, and parts of the
// expression that it is to replace.
class TermBuilder {
 public:
  struct Built {
    ast::ExprId id;
    sem::Stage stage = sem::Stage::kRuntime;
    uint32_t cost = 0;
    uint32_t effects = 0;
  };

  explicit TermBuilder(Context& context) : context_(context) {}

  void Reset() { sources_.clear(); }

  // Notes where a value can be found.
  void AddSource(ValueId value, const sem::Variable& variable);
  void AddSource(ValueId value, ast::ExprId id);

  // A variable in scope that has this value, or null.
  const sem::Variable* HolderOf(ValueId value) const;

  // Something with the value and the effects of `replaced`, that costs no more.
  std::optional<Built> Rebuild(ast::ExprId replaced);

 private:
  struct Source {
    const sem::Variable* variable = nullptr;
    ast::ExprId expression;
  };

  Source& SourceOf(ValueId value);
  bool IsPartOf(ast::ExprId part, ast::ExprId whole) const;
  std::optional<Built> Build(ValueId value, ast::ExprId replaced);
  std::optional<Built> BuildOperation(ValueId value, ast::ExprId replaced);
  ast::ExprId Spell(const simplify::Operation& operation, std::span<const ast::ExprId> operands);

  Context& context_;
  std::vector<Source> sources_;  // By ValueId.
  uint32_t operations_left_ = 0;
};

}  // namespace sheen::fold
