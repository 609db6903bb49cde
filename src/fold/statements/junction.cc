#include "src/fold/statements/junction.h"

#include <array>

#include "src/simplify/operations.h"

namespace sheen::fold {

void Junction::FindVariables() {
  context_.stores.ForEachWritten(span_, [this](const sem::Variable& variable) {
    const bool outlives = is_inside_ || !span_.contains(variable.syntax->name.span.begin);
    if (outlives && context_.memory.Peek(variable)) merged_.push_back({&variable});
  });
}

// Following many variables along many ways would take quadratic time.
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
    const ValueId value = context_.memory.Peek(*merged.variable);
    if (is_first) merged.value = value;
    if (!WithoutPointer(merged.variable->type)->is_scalar()) {
      merged.value = context_.simplifier.CommonParts(merged.value, value);
      continue;
    }
    merged.last = value;
    merged.differs |= value != merged.value;
    const simplify::Facts facts = context_.simplifier.FactsOf(value);
    merged.facts = is_first ? facts : simplify::Join(merged.facts, facts);
  }
}

// A choice between two constants is a `select`, so a test of it is a test of the condition.
ValueId Junction::Choose(const Merged& merged, ValueId took_first) {
  simplify::Simplifier& simplifier = context_.simplifier;
  const sem::Type* type = WithoutPointer(merged.variable->type);

  if (took_first && context_.ConstantOf(merged.value) && context_.ConstantOf(merged.last)) {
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
      context_.memory.Forget(*merged.variable);
    } else if (merged.differs) {
      context_.memory.Assign(*merged.variable, Choose(merged, took_first));
    } else {
      context_.memory.Assign(*merged.variable, merged.value);
      if (merged.facts.is_integer() && !merged.facts.is_any()) {
        context_.simplifier.Assume(merged.value, merged.facts);
      }
    }
  }
}

}  // namespace sheen::fold
