#include "src/analysis/state/cases.h"

#include <algorithm>
#include <array>

namespace sheen::analysis {

bool AssumeCase(State& state, ValueId value, const ast::SwitchStmt& statement,
                const ast::SwitchClause& clause) {
  using simplify::Facts;
  simplify::Simplifier& simplifier = state.simplifier;
  if (std::ranges::none_of(clause.selectors, IsDefault)) {
    Facts facts = Facts::Impossible(state.program[statement.selector].type);
    for (const ast::CaseSelector& selector : clause.selectors) {
      facts = simplify::Join(facts, Facts::Of(state.program[selector.value].value()));
    }
    return simplifier.Assume(value, facts);
  }
  // Of the cases that a `default` learns it is not.
  constexpr size_t kMostExcluded = 8;
  size_t excluded = 0;
  bool is_possible = true;
  for (const ast::SwitchClause& other : statement.clauses) {
    if (other.body == clause.body) continue;
    for (const ast::CaseSelector& selector : other.selectors) {
      if (IsDefault(selector) || ++excluded > kMostExcluded) continue;
      const std::array operands = {value,
                                   simplifier.Constant(state.program[selector.value].value())};
      const ValueId matches = simplifier.Operator(ast::Operator::kEqual, operands).value;
      is_possible &= simplifier.Assume(matches, false);
    }
  }
  return is_possible;
}

}  // namespace sheen::analysis
