#include "sheen/prove.h"
#include "src/api/bridge.h"
#include "src/base/float_environment.h"
#include "src/fold/facts_at.h"

namespace sheen {

std::optional<Range> FindRange(const Expression& expression) {
  const sem::Program& program = *api::Bridge::OwnerOf(expression)->program;
  const ast::ExprId id = api::Bridge::Unwrap(expression);
  const sem::Expr& expr = program[id];
  const bool is_query = program.module != nullptr;
  if (!expr.is_value() || (is_query && !expr.has_value())) return std::nullopt;

  const ScopedFloatEnvironment float_environment;
  const simplify::Facts facts =
      expr.has_value() ? simplify::Facts::Of(expr.value()) : fold::FactsAt(program, id);
  if (facts.is_any() || facts.is_impossible()) return std::nullopt;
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
