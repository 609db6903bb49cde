#include "src/analysis/state/junction.h"

#include <array>

#include "src/simplify/operations.h"

namespace sheen::analysis {

void Junction::FindVariables() {
  state_.stores.ForEachWritten(span_, [this](const sem::Variable& variable) {
    const bool outlives = is_inside_ || !span_.contains(variable.syntax->name.span.begin);
    if (outlives && state_.memory.Peek(variable)) merged_.push_back({&variable});
  });
}

// Following many variables along many paths would take quadratic time.
bool Junction::IsTooWide() const {
  constexpr uint32_t kFewWays = 16;
  constexpr size_t kFewVariables = 16;
  return ways_ > kFewWays && merged_.size() > kFewVariables;
}

void Junction::Arrive() {
  const bool is_first = ways_++ == 0;
  if (is_first) FindVariables();
  if (IsTooWide()) return;
  for (Merged& merged : merged_) {
    const ValueId value = state_.memory.Peek(*merged.variable);
    if (is_first) merged.value = value;
    if (!WithoutPointer(merged.variable->type)->is_scalar()) {
      merged.value = state_.simplifier.CommonParts(merged.value, value);
      continue;
    }
    merged.last = value;
    merged.differs |= value != merged.value;
    const simplify::Facts facts = state_.simplifier.FactsOf(value);
    merged.facts = is_first ? facts : simplify::Join(merged.facts, facts);
  }
}

// A variable that is one constant or another becomes a `select`. A later test of the variable then
// tells which path was taken.
ValueId Junction::Choose(const Merged& merged, ValueId took_first) {
  simplify::Simplifier& simplifier = state_.simplifier;
  const sem::Type* type = WithoutPointer(merged.variable->type);

  if (took_first && state_.ConstantOf(merged.value) && state_.ConstantOf(merged.last)) {
    const std::array operands = {merged.last, merged.value, took_first};
    if (const auto select = MatchOperation(simplifier.graph(), simplify::Op::kSelect, operands)) {
      return simplifier.Apply(*select).value;
    }
  }
  return simplifier.Opaque(type, merged.facts);
}

void Junction::Finish(ValueId took_first) {
  if (ways_ == 0) FindVariables();
  for (const Merged& merged : merged_) {
    if (ways_ == 0 || IsTooWide()) {
      state_.memory.Forget(*merged.variable);
    } else if (merged.differs) {
      state_.memory.Assign(*merged.variable, Choose(merged, took_first));
    } else {
      state_.memory.Assign(*merged.variable, merged.value);
      if (merged.facts.is_integer() && !merged.facts.is_any()) {
        state_.simplifier.Assume(merged.value, merged.facts);
      }
    }
  }
}

}  // namespace sheen::analysis
