#pragma once

#include <array>

#include "src/simplify/graph.h"
#include "src/simplify/knowledge/knowledge.h"
#include "src/simplify/rules/rule.h"
#include "src/simplify/simplifier.h"

namespace sheen::simplify {

// Applies the first rule that fits one lanewise operation.
class Rewriter {
 public:
  // What a rule's result is made of is simplified in turn, by `simplifier`.
  Rewriter(Graph& graph, Knowledge& knowledge, Simplifier& simplifier)
      : graph_(graph), knowledge_(knowledge), simplifier_(simplifier) {}

  // A bit for each rule of the operation's group that is worth trying.
  static uint64_t Candidates(const Graph& graph, const Operation& operation);
  // No id if none of the candidates applies.
  ValueId Rewrite(ValueId value, uint64_t candidates);

 private:
  using Term = pattern::Term;

  bool Match(int position, uint32_t bound, sem::ScalarKind subject);
  bool MatchOperands(int position, const Node& node, uint32_t bound, sem::ScalarKind subject);
  bool Holds(const Term* term);
  Facts Assess(const Term* term);
  ValueId Build(const Term* term);
  ValueId BuildOperation(const Term* term);
  ValueId Widen(ValueId value, uint32_t width);
  sem::ScalarKind KindOf(const Term* term) const;

  Graph& graph_;
  Knowledge& knowledge_;
  Simplifier& simplifier_;

  const pattern::Rule* rule_ = nullptr;
  sem::ScalarKind subject_ = sem::ScalarKind::kNone;
  std::array<ValueId, pattern::kMaxTerms> matched_;  // What each term of the rule is to match.
  std::array<ValueId, pattern::kSlots> wildcards_;
};

}  // namespace sheen::simplify
