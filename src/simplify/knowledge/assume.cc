#include <algorithm>
#include <array>
#include <vector>

#include "src/simplify/facts/transfer.h"
#include "src/simplify/knowledge/knowledge.h"

namespace sheen::simplify {

void Knowledge::Push() { scopes_.push_back({assumptions_.size(), relations_.size(), reach_}); }

void Knowledge::Pop() {
  const Scope scope = scopes_.back();
  scopes_.pop_back();
  if (assumptions_.size() == scope.assumptions && relations_.size() == scope.relations) return;
  for (; assumptions_.size() > scope.assumptions; assumptions_.pop_back()) {
    EntryOf(assumptions_.back().value).assumption = assumptions_.back().previous;
  }
  relations_.resize(scope.relations);
  reach_ = scope.reach;
  ForgetCurrent();
}

bool Knowledge::Assume(ValueId value, const Facts& facts) {
  narrowing_steps_ = budget_.steps;
  return Narrow(value, facts);
}

void Knowledge::ForgetCurrent() {
  ++epoch_;
  current_.clear();
}

void Knowledge::Touch(ValueId value) {
  reach_.inputs |= graph_[value].inputs;
  if (graph_[value].op != Op::kConstant) {
    reach_.first = std::min(reach_.first, graph_[value].canonical);
  }
  ForgetCurrent();
}

bool Knowledge::Narrow(ValueId value, const Facts& facts) {
  if (facts.is_any() || narrowing_steps_ <= 0) return true;
  const Facts before = FactsOf(value);
  const Facts after = Meet(before, facts);
  if (after.is_impossible()) return false;
  if (after == before) return true;

  --narrowing_steps_;
  Entry& entry = EntryOf(value);
  assumptions_.push_back({graph_[value].canonical, entry.assumption, after});
  entry.assumption = static_cast<uint32_t>(assumptions_.size() - 1);
  Touch(value);
  const Node node = graph_[value];
  return NarrowOperands(node, after) && NarrowRelated(node.canonical);
}

bool Knowledge::NarrowOperands(const Node& node, const Facts& result) {
  const Values operands = node.operands;
  if (result.kind == sem::ScalarKind::kBool) {
    const bool truth = result.integer.min != 0;
    if (IsComparison(node.op)) return Relate(operands[0], operands[1], OrdersWhere(node.op, truth));
    if (node.op == (truth ? Op::kAll : Op::kAny)) return Narrow(operands[0], result);
    if (Eager(node.op) == (truth ? Op::kOr : Op::kAnd) && node.type->is_scalar()) {
      return NarrowEither(operands[0], operands[1], result);
    }
  }
  if (node.op == Op::kConstruct) {
    return std::ranges::all_of(operands, [&](ValueId part) { return Narrow(part, result); });
  }
  if (!(IsLanewise(node.op) || node.op == Op::kBitcast) || graph_.InvolvesMatrix(node)) return true;

  std::array<Facts, kMaxLanewiseOperands> facts;
  for (size_t i = 0; i < operands.size(); ++i) {
    facts[i] = FactsOf(operands[i]);
    if (facts[i].is_impossible()) return false;
  }
  for (size_t i = 0; i < operands.size(); ++i) {
    const Facts learned = TransferBack(node.op, result, {facts.data(), operands.size()}, i);
    if (learned != facts[i] && !Narrow(operands[i], learned)) return false;
  }
  return true;
}

// One of two bools has these facts. Tries each, and keeps what follows from both.
bool Knowledge::NarrowEither(ValueId a, ValueId b, const Facts& facts) {
  const auto first = static_cast<ptrdiff_t>(assumptions_.size());
  Push();
  const bool a_can = Narrow(a, facts);
  std::vector<Assumption> common(assumptions_.begin() + first, assumptions_.end());
  Pop();
  if (!a_can) return Narrow(b, facts);

  Push();
  const bool b_can = Narrow(b, facts);
  for (Assumption& learned : common) learned.facts = Join(learned.facts, FactsOf(learned.value));
  Pop();
  if (!b_can) return Narrow(a, facts);
  return std::ranges::all_of(
      common, [&](const Assumption& learned) { return Narrow(learned.value, learned.facts); });
}

// Passes new facts about `value` on to the values that it is known to be above or below.
bool Knowledge::NarrowRelated(ValueId value) {
  const size_t limit = relations_.size();
  for (size_t i = limit - RecentRelations().size(); i < limit; ++i) {
    const Relation relation = relations_[i];
    if (relation.a != value && relation.b != value) continue;
    const ValueId other = relation.a == value ? relation.b : relation.a;
    const Orders orders = relation.a == value ? Reversed(relation.orders) : relation.orders;
    const Facts own = FactsOf(value);
    const Facts others = FactsOf(other);
    if (own.is_impossible() || others.is_impossible()) return false;
    if (!Narrow(other, Restrict(others, orders, own))) return false;
  }
  return true;
}

bool Knowledge::Relate(ValueId a, ValueId b, Orders orders) {
  const Facts left = FactsOf(a);
  const Facts right = FactsOf(b);
  if (left.kind == sem::ScalarKind::kNone) return true;
  if ((PossibleOrders(left, right) & orders) == 0) return false;
  if (!Narrow(a, Restrict(left, orders, right))) return false;
  if (!Narrow(b, Restrict(right, Reversed(orders), left))) return false;

  // An integer's bounds already hold how it compares to a constant, except for "not equal".
  const bool has_constant = graph_[a].op == Op::kConstant || graph_[b].op == Op::kConstant;
  if (!has_constant || !left.is_integer() || (orders & kOrdered) == (kBelow | kAbove)) {
    relations_.push_back({graph_[a].canonical, graph_[b].canonical, orders});
    Touch(a);
    Touch(b);
  }
  const sem::Type* type = graph_[a].type;
  for (uint32_t lane = 0; type->is_vector() && lane < type->rows; ++lane) {
    const ValueId a_lane = graph_.AddLane(a, lane);
    if (!Relate(a_lane, graph_.AddLane(b, lane), orders)) return false;
  }
  return true;
}

}  // namespace sheen::simplify
