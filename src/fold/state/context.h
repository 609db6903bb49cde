#pragma once

#include <vector>

#include "src/fold/state/draft.h"
#include "src/fold/state/early_errors.h"
#include "src/fold/state/form.h"
#include "src/fold/state/literals.h"
#include "src/fold/state/memory.h"
#include "src/fold/state/scope.h"
#include "src/fold/state/stores.h"
#include "src/simplify/simplifier.h"

namespace sheen::fold {

// What a function's callers may rely on.
struct Summary {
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
struct Context {
  explicit Context(Draft& edited)
      : program(edited.program),
        syntax(program.tree.expressions),
        draft(edited),
        simplifier(edited.arena),
        scope(program),
        literals(edited, scope),
        stores(program),
        memory(program, stores, simplifier),
        early_errors(edited.arena),
        forms(syntax.size()),
        summaries(program.declarations.size()) {}

  Form& operator[](ast::ExprId id) { return forms[id.index()]; }
  sem::Constant ConstantOf(ValueId value) const { return simplifier[value].constant(); }

  // Of an expression that has been evaluated.
  ValueId ValueOf(ast::ExprId id) {
    Form& form = (*this)[id];
    if (!form.value) {
      const sem::Expr& expr = program[id];
      form.value =
          expr.has_value() ? simplifier.Constant(expr.value()) : simplifier.Opaque(expr.type);
    }
    return form.value;
  }

  const sem::Program& program;
  const ast::Expressions& syntax;
  Draft& draft;
  simplify::Simplifier simplifier;
  Scope scope;
  Literals literals;
  Stores stores;
  Memory memory;
  EarlyErrors early_errors;
  std::vector<Form> forms;                // By ExprId.
  std::vector<const Summary*> summaries;  // By a function's DeclId, once it is folded.
};

}  // namespace sheen::fold
