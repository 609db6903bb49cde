#include "src/simplify/rules/rewriter.h"

#include <algorithm>
#include <bit>

#include "src/simplify/facts/int_transfer.h"
#include "src/simplify/facts/transfer.h"
#include "src/simplify/operations.h"

namespace sheen::simplify {
namespace {

using pattern::Sort;
using pattern::TermKind;

sem::Scalar LiteralValue(const pattern::Term& term, sem::ScalarKind kind) {
  if (sem::IsFloat(kind)) return sem::Scalar::Float(term.number);
  const IntType type = ToIntType(kind);
  if (term.kind == TermKind::kLowest) return sem::Scalar::Int(type.min());
  if (term.kind == TermKind::kHighest) return sem::Scalar::Int(type.max());
  return sem::Scalar::Int(term.kind == TermKind::kWidth ? type.width : type.Wrap(term.number));
}

bool IsWildcard(const pattern::Term* term) {
  return term->kind == TermKind::kValue || term->kind == TermKind::kConstant;
}

}  // namespace

uint64_t Rewriter::Candidates(const Graph& graph, const Operation& operation) {
  const Op op = operation.op;
  const Node& first = graph[operation.operands[0]];
  const Op second = operation.operands.size() > 1 ? graph[operation.operands[1]].op : Op::kOpaque;
  const pattern::RuleGroup& group = pattern::RulesFor(op, operation.type->scalar);
  const uint64_t straight = group.Candidates(op, first.type->scalar, first.op, second);
  if (!IsSwappable(op)) return straight;
  return straight | group.Candidates(Mirrored(op), first.type->scalar, second, first.op);
}

ValueId Rewriter::Rewrite(ValueId value, uint64_t candidates) {
  const sem::Type* type = graph_[value].type;
  const auto rules = pattern::RulesFor(graph_[value].op, type->scalar).rules();
  matched_[0] = value;
  for (; candidates != 0; candidates &= candidates - 1) {
    rule_ = &rules[static_cast<size_t>(std::countr_zero(candidates))];
    if (!Match(0, 0, sem::ScalarKind::kNone)) continue;
    // Where scalars and vectors were mixed, the result may not have the right shape.
    const ValueId result = Build(rule_->after.root());
    if (!result) continue;
    const ValueId widened = Widen(result, type->rows);
    if (graph_[widened].type == type) return widened;
  }
  return {};
}

// Matches the terms from `position` on, then the condition. `bound` has a bit for each wildcard
// that the earlier terms have given a value.
bool Rewriter::Match(int position, uint32_t bound, sem::ScalarKind subject) {
  if (position == rule_->before.root()->size) {
    subject_ = subject;
    return Holds(rule_->condition.root());
  }
  const Term& term = rule_->before.terms[position];
  const ValueId value = matched_[position];
  const Node& node = graph_[value];
  const sem::ScalarKind kind = FactKind(node.type);
  if (term.sort == Sort::kSubject) {
    if (subject == sem::ScalarKind::kNone ? !rule_->types.Has(kind) : kind != subject) return false;
    subject = kind;
  } else if (term.sort == Sort::kBool && kind != sem::ScalarKind::kBool) {
    return false;
  }

  if (term.kind == TermKind::kOperation) return MatchOperands(position, node, bound, subject);
  if (!IsWildcard(&term)) {
    return node.splat() == LiteralValue(term, kind) && Match(position + 1, bound, subject);
  }
  if (term.kind == TermKind::kConstant && !node.splat()) return false;
  const uint32_t slot = uint32_t{1} << term.number;
  if ((bound & slot) == 0) wildcards_[term.number] = value;
  return graph_.AreSame(wildcards_[term.number], value) &&
         Match(position + 1, bound | slot, subject);
}

bool Rewriter::MatchOperands(int position, const Node& node, uint32_t bound,
                             sem::ScalarKind subject) {
  const Term& term = rule_->before.terms[position];
  const auto place = [&](int operand) -> ValueId& {
    return matched_[static_cast<size_t>(term.operand(operand) - rule_->before.root())];
  };
  const Op op = Eager(node.op);
  if (op == term.op) {
    for (int i = 0; i < term.number; ++i) place(i) = node.operands[static_cast<size_t>(i)];
    if (Match(position + 1, bound, subject)) return true;
  }
  if (!IsSwappable(op) || Mirrored(op) != term.op) return false;
  place(0) = node.operands[1];
  place(1) = node.operands[0];
  return Match(position + 1, bound, subject);
}

bool Rewriter::Holds(const Term* term) {
  if (term->kind == TermKind::kLiteral) return term->number != 0;
  if (term->kind == TermKind::kFinite) {
    return !sem::IsFloat(subject_) || Assess(term->operand(0)).real.is_finite();
  }
  if (term->kind == TermKind::kExact) {
    const Term* arithmetic = term->operand(0);
    const IntFacts a = Assess(arithmetic->operand(0)).integer;
    const IntFacts b = Assess(arithmetic->operand(1)).integer;
    return !a.is_impossible() && !b.is_impossible() && !MayWrap(arithmetic->op, a, b);
  }
  if (term->op == Op::kAnd) return Holds(term->operand(0)) && Holds(term->operand(1));
  if (term->op == Op::kOr) return Holds(term->operand(0)) || Holds(term->operand(1));
  if (IsComparison(term->op) && IsWildcard(term->operand(0)) && IsWildcard(term->operand(1))) {
    const Orders orders = knowledge_.Compare(wildcards_[term->operand(0)->number],
                                             wildcards_[term->operand(1)->number]);
    return orders != 0 && Within(orders, OrdersWhere(term->op, true));
  }
  return Assess(term).constant() == sem::Scalar::Bool(true);
}

Facts Rewriter::Assess(const Term* term) {
  if (IsWildcard(term)) return knowledge_.FactsOf(wildcards_[term->number]);
  const sem::ScalarKind kind = KindOf(term);
  if (term->kind != TermKind::kOperation) return Facts::Of(kind, LiteralValue(*term, kind));
  if (term->number == 1) return Transfer(term->op, kind, std::array{Assess(term->operand(0))});
  return Transfer(term->op, kind, std::array{Assess(term->operand(0)), Assess(term->operand(1))});
}

// Constants are built as scalars, and widened where an overload needs that.
ValueId Rewriter::Build(const Term* term) {
  if (term->kind == TermKind::kValue) return wildcards_[term->number];
  if (term->kind == TermKind::kOperation) return BuildOperation(term);
  const sem::ScalarKind kind = KindOf(term);
  return graph_.AddSplat(sem::ScalarType(kind), term->kind == TermKind::kConstant
                                                    ? *graph_[wildcards_[term->number]].splat()
                                                    : LiteralValue(*term, kind));
}

ValueId Rewriter::BuildOperation(const Term* term) {
  std::array<ValueId, kMaxLanewiseOperands> storage;
  const std::span operands(storage.data(), static_cast<size_t>(term->number));
  uint32_t width = 1;
  for (size_t i = 0; i < operands.size(); ++i) {
    operands[i] = Build(term->operand(static_cast<int>(i)));
    if (!operands[i]) return {};
    width = std::max<uint32_t>(width, graph_[operands[i]].type->rows);
  }
  auto operation = MatchOperation(graph_, term->op, operands);
  if (!operation) {
    for (ValueId& operand : operands) operand = Widen(operand, width);
    operation = MatchOperation(graph_, term->op, operands);
  }
  return operation ? simplifier_.Apply(*operation).value : ValueId();
}

ValueId Rewriter::Widen(ValueId value, uint32_t width) {
  const Node& node = graph_[value];
  if (node.op != Op::kConstant || !node.type->is_scalar() || width == 1) return value;
  return graph_.AddSplat(sem::VectorType(node.type->scalar, width), node.data.scalar);
}

sem::ScalarKind Rewriter::KindOf(const Term* term) const {
  if (term->sort == Sort::kSubject) return subject_;
  return term->sort == Sort::kBool ? sem::ScalarKind::kBool : sem::ScalarKind::kU32;
}

}  // namespace sheen::simplify
