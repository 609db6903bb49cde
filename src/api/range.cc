#include "sheen/prove.h"
#include "src/analysis/analyze.h"
#include "src/api/bridge.h"
#include "src/base/float_environment.h"

namespace sheen {

namespace {

// The first question pays for the analysis of the whole module.
const analysis::FactTable& FactsOf(const api::Compilation& owner) {
  std::call_once(owner.facts_once, [&] {
    owner.facts = std::make_shared<analysis::FactTable>(analysis::FindRanges(*owner.program));
  });
  return *owner.facts;
}

}  // namespace

std::optional<Range> FindRange(const Expression& expression) {
  const api::Compilation& owner = *api::Bridge::OwnerOf(expression);
  const sem::Program& program = *owner.program;
  const ast::ExprId id = api::Bridge::Unwrap(expression);
  const sem::Expr& expr = program[id];
  const bool is_query = program.module != nullptr;
  const bool can_analyze = !is_query && !api::Bridge::OwnerOf(expression)->has_errors;
  if (!expr.is_value() || (!can_analyze && !expr.has_value())) return std::nullopt;

  const ScopedFloatEnvironment float_environment;
  const std::optional<simplify::Facts> known =
      expr.has_value() ? simplify::Facts::Of(expr.value()) : FactsOf(owner).RangeOf(id);
  if (!known || known->is_any()) return std::nullopt;
  const simplify::Facts& facts = *known;
  if (facts.is_float()) {
    return Range{facts.real.min, facts.real.max, facts.real.may_be_nan, 1, 0, ToText(facts)};
  }
  const simplify::IntFacts& integer = facts.integer;
  Range range = {static_cast<double>(integer.min), static_cast<double>(integer.max)};
  if (!integer.is_constant()) {
    range.modulus = static_cast<uint32_t>(integer.modulus);
    range.remainder = static_cast<uint32_t>(integer.remainder);
  }
  range.description = ToText(facts);
  return range;
}

}  // namespace sheen
