#pragma once

#include <vector>

#include "src/analysis/state/state.h"
#include "src/fold/state/draft.h"
#include "src/fold/state/early_errors.h"
#include "src/fold/state/expr_info.h"
#include "src/fold/state/literals.h"
#include "src/fold/state/scope.h"
#include "src/fold/state/usage.h"

namespace sheen::fold {

// What a function's callers may rely on.
struct CalleeSummary {
  // Notes that the function writes this memory.
  void AddWrite(const sem::Variable& root) {
    has_effects |= root.at_module_scope();
    writes_pointees |= root.Is(ast::VariableKind::kParameter);
  }

  bool has_effects = false;  // Apart from those on what its parameters point at.
  bool writes_pointees = false;
  simplify::Facts result = {};  // Has no kind if nothing is known.
};

// What the passes over the functions of one draft share.
struct Context : analysis::State {
  explicit Context(Draft& edited)
      : State(edited.program, edited.arena, analysis::Trust::kSpecification),
        draft(edited),
        usage(program),
        scope(program),
        literals(edited, scope),
        early_errors(edited.arena),
        infos(syntax.size()),
        summaries(program.declarations.size()) {}

  ExprInfo& operator[](ast::ExprId id) { return infos[id.index()]; }

  // Of an expression that has been evaluated.
  ValueId ValueOf(ast::ExprId id) {
    ExprInfo& info = (*this)[id];
    if (!info.value) {
      const sem::Expr& expr = program[id];
      info.value =
          expr.has_value() ? simplifier.Constant(expr.value()) : simplifier.Opaque(expr.type);
    }
    return info.value;
  }

  Draft& draft;
  Usage usage;
  Scope scope;
  Literals literals;
  EarlyErrors early_errors;
  std::vector<ExprInfo> infos;                  // By ExprId.
  std::vector<const CalleeSummary*> summaries;  // By a function's DeclId, once it is folded.
};

}  // namespace sheen::fold
