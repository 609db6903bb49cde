#include <algorithm>
#include <array>
#include <bit>

#include "src/simplify/facts/int_transfer.h"
#include "src/simplify/facts/transfer.h"
#include "src/simplify/knowledge/knowledge.h"

namespace sheen::simplify {
namespace {

// The longest chain, such as `a < m <= n`, that a search follows.
constexpr int kChainLength = 3;

// How `a` compares to `c`, from how `a` compares to `b`, and `b` to `c`.
Orders Chained(Orders first, Orders second) {
  if (first == kSame) return second;
  if (second == kSame) return first;
  const Orders either = first | second;
  if (!Within(either, kAtMost) && !Within(either, kAtLeast)) return kOrdered;
  return (either & ~kSame) | (first & second & kSame);
}

bool HasOrderToOperands(Op op) {
  using enum Op;
  constexpr OpSet kHaveOrder = {kAdd,        kSubtract, kDivide, kRemainder, kAnd,   kOr,
                                kShiftRight, kMin,      kMax,    kClamp,     kSelect};
  return kHaveOrder.Has(op);
}

// The operands of which the result is always one.
Values Choices(const Node& node) {
  if (node.op == Op::kSelect) return node.operands.first(2);
  return OpSet{Op::kMin, Op::kMax, Op::kClamp}.Has(node.op) ? node.operands : Values();
}

}  // namespace

std::span<const Knowledge::Relation> Knowledge::RecentRelations() const {
  return std::span(relations_).last(std::min<size_t>(relations_.size(), budget_.relations));
}

Orders Knowledge::Compare(ValueId a, ValueId b, int depth) {
  a = graph_[a].canonical;
  b = graph_[b].canonical;
  const Facts left = Get(a, depth);
  Orders orders = PossibleOrders(left, Get(b, depth));
  if (a == b) return orders & (kSame | kUnordered);
  if (depth != kBase) {
    for (const Relation& relation : RecentRelations()) {
      if (relation.a == a && relation.b == b) orders &= relation.orders;
      if (relation.a == b && relation.b == a) orders &= Reversed(relation.orders);
    }
  }
  const bool has_constant = graph_[a].op == Op::kConstant || graph_[b].op == Op::kConstant;
  if (!left.is_integer() || left.kind == sem::ScalarKind::kBool || has_constant) return orders;
  for (const Orders wanted : {kAtMost, kAtLeast}) {
    if (std::popcount(orders) < 2) break;
    search_steps_ = budget_.steps;
    // With a depth of zero, the facts that the search asks for cannot start another search.
    orders &= Search(a, b, wanted, std::min(depth, 0), kChainLength);
  }
  return orders;
}

// Looks for a chain of operands and relations from `a` to `b`, each link of it within `wanted`.
Orders Knowledge::Search(ValueId a, ValueId b, Orders wanted, int depth, int levels) {
  if (graph_.AreSame(a, b)) return kSame;
  if (--search_steps_ < 0) return kOrdered;
  Orders orders = levels == kChainLength ? kOrdered : PossibleOrders(Get(a, depth), Get(b, depth));
  if (levels == 0 || (orders & wanted) == 0) return orders;
  orders &= SearchFrom(a, b, wanted, depth, levels - 1);
  if (Within(orders, wanted & ~kSame)) return orders;
  return orders & Reversed(SearchFrom(b, a, Reversed(wanted), depth, levels - 1));
}

Orders Knowledge::SearchFrom(ValueId a, ValueId b, Orders wanted, int depth, int levels) {
  Orders orders = kOrdered;
  const auto follow = [&](ValueId next, Orders link) {
    link &= kOrdered;
    if (graph_.AreSame(next, b)) {
      orders &= link;
    } else if (Within(link, wanted)) {
      orders &= Chained(link, Search(next, b, wanted, depth, levels));
    }
  };
  const Node& node = graph_[a];
  if (depth != kBase) {
    for (const Relation& relation : RecentRelations()) {
      if (relation.a == node.canonical) follow(relation.b, relation.orders);
      if (relation.b == node.canonical) follow(relation.a, Reversed(relation.orders));
    }
  }
  if (!HasOrderToOperands(node.op)) return orders;

  std::array<IntFacts, kMaxLanewiseOperands> operands;
  const size_t count = node.operands.size();
  for (size_t i = 0; i < count; ++i) {
    operands[i] = Get(node.operands[i], depth).integer;
    if (operands[i].is_impossible()) return orders;
  }
  for (size_t i = 0; i < count; ++i) {
    if (graph_[node.operands[i]].type->scalar != node.type->scalar) continue;
    follow(node.operands[i], OrdersToOperand(node.op, {operands.data(), count}, i));
  }
  if (Within(orders, wanted) || Choices(node).empty()) return orders;
  Orders choices = 0;
  for (const ValueId choice : Choices(node)) {
    choices |= Search(choice, b, wanted, depth, levels);
    if (!Within(choices, wanted)) return orders;
  }
  return orders & choices;
}

}  // namespace sheen::simplify
