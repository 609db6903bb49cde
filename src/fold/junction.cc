#include "src/fold/junction.h"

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
    if (is_first || merged.value != value) merged.value = is_first ? value : ValueId();
    if (!Memory::StoreType(*merged.variable)->is_scalar()) continue;
    const simplify::Facts facts = context_.simplifier.FactsOf(value);
    merged.facts = is_first ? facts : simplify::Join(merged.facts, facts);
  }
}

void Junction::Finish() {
  if (ways_ == 0) FindVariables();
  const bool knows_nothing = ways_ == 0 || IsTooWide();
  for (const auto& [variable, value, facts] : merged_) {
    const sem::Type* type = Memory::StoreType(*variable);
    if (knows_nothing || (!value && !type->is_scalar())) {
      context_.memory.Forget(*variable);
    } else if (!value) {
      context_.memory.Assign(*variable, context_.simplifier.Opaque(type, facts));
    } else {
      context_.memory.Assign(*variable, value);
      if (facts.is_integer() && !facts.is_any()) context_.simplifier.Assume(value, facts);
    }
  }
}

}  // namespace sheen::fold
