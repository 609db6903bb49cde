// The module is swept twice: callees first, to learn what each function returns, and then callers
// first, to learn what each is passed and to record the facts.

#include "src/analysis/analyze.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include "src/analysis/expression_values.h"
#include "src/analysis/recorder.h"
#include "src/analysis/state/syntax.h"
#include "src/analysis/walker.h"

namespace sheen::analysis {
namespace {

using Functions = std::vector<const sem::Function*>;

// Whether an index or an integer divisor in the function may need a guard.
bool HasGuard(const sem::Program& program, const sem::Function& function) {
  const ast::Expressions& syntax = program.tree.expressions;
  for (const ast::ExprId id : function.node().expressions) {
    const ast::ExprKind kind = syntax[id].kind;
    if (kind != ast::ExprKind::kIndex && kind != ast::ExprKind::kBinary) continue;
    if (!IsEvaluated(program[id]) || program[id].has_value()) continue;
    const bool is_constant = program[ast::Expressions::right(id)].has_value();
    if (kind == ast::ExprKind::kIndex
            ? !is_constant || WithoutPointer(program[syntax.left(id)].type)->is_runtime_sized()
            : !is_constant && IsIntegerDivision(syntax[id].op(), program[id].type)) {
      return true;
    }
  }
  bool divides = false;
  ForEachStatement(*function.node().body, [&](const ast::Stmt& statement) {
    const auto* assign = statement.TryAs<ast::AssignStmt>();
    divides |= assign != nullptr && assign->op && !program[assign->value].has_value() &&
               IsIntegerDivision(*assign->op, program[assign->target].type);
  });
  return divides;
}

// Those of `functions` that are of interest, or that pass facts on towards one that is.
Functions WithCallers(const sem::Program& program, const Functions& functions, Trust trust,
                      absl::FunctionRef<bool(const sem::Function&)> is_of_interest) {
  std::vector<bool> needs_arguments(program.declarations.size());
  const auto passes_facts = [&](ast::ExprId call) -> bool {
    return needs_arguments[program.CalledFunction(call)->id().index()];
  };
  const auto carries_facts = [&](const sem::Variable* parameter) {
    return CarriesFacts(parameter->type, trust);
  };
  Functions chosen;
  for (const sem::Function* function : functions) {
    if (std::ranges::any_of(function->user_calls, passes_facts) || is_of_interest(*function)) {
      chosen.push_back(function);
      needs_arguments[function->id().index()] =
          std::ranges::any_of(function->parameters, carries_facts);
    }
  }
  return chosen;
}

// The functions whose results the walks of `functions` can use, callees first.
Functions FunctionsToSummarize(const sem::Program& program, const Functions& functions,
                               Trust trust) {
  std::vector<bool> is_called(program.declarations.size());
  const auto note_calls = [&](const sem::Function* caller) {
    for (const ast::ExprId call : caller->user_calls) {
      is_called[program.CalledFunction(call)->id().index()] = true;
    }
  };
  std::ranges::for_each(functions, note_calls);
  Functions chosen;
  for (const sem::Function* function : std::views::reverse(program.functions)) {
    const bool is_wanted = is_called[function->id().index()] && function->type != nullptr &&
                           CarriesFacts(function->type, trust);
    if (!is_wanted) continue;
    note_calls(function);
    if (!IsFormula(*function)) chosen.push_back(function);
  }
  std::ranges::reverse(chosen);
  return chosen;
}

// `functions` lists callees first. A parameter's facts are joined over the calls that are walked,
// so if a listed function has a parameter that carries facts, all of its callers must be listed
// too.
FactTable Analyze(const sem::Program& program, const Functions& functions, Trust trust,
                  bool keeps_ranges) {
  FactTable table(program);
  if (functions.empty()) return table;
  Arena arena;
  State state(program, arena, trust);
  Walker walker(state);
  for (const sem::Function* function : FunctionsToSummarize(program, functions, trust)) {
    walker.Summarize(*function);
  }
  Recorder recorder(state, table, keeps_ranges);
  for (const sem::Function* function : std::views::reverse(functions)) {
    walker.Record(*function, recorder);
  }
  return table;
}

}  // namespace

FactTable FindIdleGuards(const sem::Program& program, const sem::Function& entry_point) {
  std::vector<bool> is_reached(program.declarations.size());
  for (const sem::Decl* decl : program.ReachableFrom(entry_point)) {
    is_reached[decl->id().index()] = true;
  }
  Functions reached = program.functions;
  std::erase_if(reached, [&](const sem::Function* one) { return !is_reached[one->id().index()]; });
  const auto has_guard = [&](const sem::Function& function) { return HasGuard(program, function); };
  constexpr Trust kTrust = Trust::kIntegersOnly;
  return Analyze(program, WithCallers(program, reached, kTrust, has_guard), kTrust,
                 /*keeps_ranges=*/false);
}

FactTable FindFaults(const sem::Program& program,
                     absl::FunctionRef<bool(const sem::Function&)> is_suspect) {
  constexpr Trust kTrust = Trust::kSpecification;
  return Analyze(program, WithCallers(program, program.functions, kTrust, is_suspect), kTrust,
                 /*keeps_ranges=*/false);
}

FactTable FindRanges(const sem::Program& program) {
  return Analyze(program, program.functions, Trust::kSpecification, /*keeps_ranges=*/true);
}

}  // namespace sheen::analysis
