#include "src/simplify/knowledge/knowledge.h"

#include <algorithm>

#include "src/sem/rounding.h"

namespace sheen::simplify {

void Knowledge::Reset(bool finite_math) {
  finite_math_ = finite_math;
  entries_.clear();
  base_.clear();
  assumptions_.clear();
  relations_.clear();
  scopes_.clear();
  reach_ = {};
  ForgetCurrent();
}

void Knowledge::Declare(ValueId value, const Facts& facts) {
  if (facts.is_any()) {
    EntryOf(value).base = kNothingKnown;
    return;
  }
  EntryOf(value).base = static_cast<uint32_t>(base_.size());
  base_.push_back(Finite(facts));
}

bool Knowledge::WasTold(ValueId value) {
  const Entry& entry = EntryOf(value);
  return entry.assumption != kUnset ||
         (entry.base < kNothingKnown && graph_[value].op == Op::kOpaque);
}

Knowledge::Entry& Knowledge::EntryOf(ValueId value) {
  const uint32_t index = graph_[value].canonical.index();
  if (index >= entries_.size()) entries_.resize(size_t{graph_.size()} + 64);
  return entries_[index];
}

Facts Knowledge::Get(ValueId value, int depth) {
  const Node& node = graph_[value];
  if (node.op == Op::kConstant) return Facts::Of(node.constant());
  if (depth == kBase || (node.inputs & reach_.inputs) == 0 || node.canonical < reach_.first) {
    return BaseFacts(value);
  }
  if (const Entry& entry = EntryOf(value); entry.epoch == epoch_) return current_[entry.current];
  if (depth == 0 || !HasTransfer(node)) return WithAssumption(value, BaseFacts(value));

  Facts facts = Finite(Derive(node, depth - 1));
  // Only a swizzle has facts that were declared and do not follow from its operand's.
  if (node.op == Op::kSwizzle) facts = Meet(facts, BaseFacts(value));
  facts = WithAssumption(value, facts);
  Entry& entry = EntryOf(value);
  entry.epoch = epoch_;
  entry.current = static_cast<uint32_t>(current_.size());
  current_.push_back(facts);
  return facts;
}

Facts Knowledge::BaseFacts(ValueId value) {
  const Node& node = graph_[value];
  if (EntryOf(value).base == kUnset && HasTransfer(node)) ComputeBase(value);
  const uint32_t base = EntryOf(value).base;
  return base < kNothingKnown ? base_[base] : Finite(Facts::Any(node.type));
}

// Operands come first, so that Derive does not recurse however long a chain is.
void Knowledge::ComputeBase(ValueId root) {
  const size_t bottom = pending_.size();
  pending_.push_back(root);
  while (pending_.size() > bottom) {
    const ValueId value = pending_.back();
    if (EntryOf(value).base != kUnset) {
      pending_.pop_back();
      continue;
    }
    for (const ValueId operand : graph_[value].operands) {
      if (HasTransfer(graph_[operand]) && EntryOf(operand).base == kUnset) {
        pending_.push_back(operand);
      }
    }
    if (pending_.back() == value) Declare(value, Derive(graph_[value], kBase));
  }
}

Facts Knowledge::WithAssumption(ValueId value, const Facts& facts) {
  const uint32_t assumption = EntryOf(value).assumption;
  return assumption == kUnset ? facts : Meet(facts, assumptions_[assumption].facts);
}

Facts Knowledge::Finite(const Facts& facts) const {
  if (!finite_math_ || !facts.is_float() || facts.real.is_finite() || facts.is_impossible()) {
    return facts;
  }
  const double limit = sem::MaxFloat(facts.kind);
  return {.kind = facts.kind,
          .real = {std::clamp(facts.real.min, -limit, limit),
                   std::clamp(facts.real.max, -limit, limit), false}};
}

}  // namespace sheen::simplify
