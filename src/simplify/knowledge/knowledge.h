#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "src/resolver/const_eval/const_eval.h"
#include "src/simplify/facts/facts.h"
#include "src/simplify/facts/orders.h"
#include "src/simplify/graph.h"

namespace sheen::simplify {

// What is known of the values of a graph, under a stack of assumptions.
//
// A value's base facts hold under any assumptions, and are worked out once, when first wanted. Its
// current facts are worked out again, to a limited depth, if an assumption may bear on it.
class Knowledge {
 public:
  // Bounds on the work for one question or one assumption.
  struct Budget {
    int depth;      // Of operands that are looked at again.
    int steps;      // Values that one assumption narrows, or one comparison visits.
    int relations;  // The most recent ones, which are all that is searched.
  };

  Knowledge(Graph& graph, resolver::ConstEval& evaluator, Budget budget)
      : graph_(graph), evaluator_(evaluator), budget_(budget) {}

  void Reset(bool finite_math);
  // Sets the base facts of a new value.
  void Declare(ValueId value, const Facts& facts);

  // knowledge.cc
  Facts FactsOf(ValueId value) { return Get(value, budget_.depth); }
  // Whether facts were declared or assumed for this value itself, and not only for its operands.
  bool WasTold(ValueId value);

  // compare.cc
  // How each lane of `a` can compare to the same lane of `b`.
  Orders Compare(ValueId a, ValueId b) { return Compare(a, b, budget_.depth); }

  // assume.cc
  bool has_assumptions() const { return !assumptions_.empty() || !relations_.empty(); }
  void Push();
  void Pop();
  // Returns false if the facts cannot hold.
  bool Assume(ValueId value, const Facts& facts);

 private:
  // A depth that asks for the base facts, and so ignores all assumptions.
  static constexpr int kBase = -1;
  static constexpr uint32_t kUnset = ~uint32_t{0};
  static constexpr uint32_t kNothingKnown = kUnset - 1;

  // Where the facts of one value are.
  struct Entry {
    uint32_t base = kUnset;        // In `base_`.
    uint32_t assumption = kUnset;  // In `assumptions_`.
    uint32_t current = 0;          // In `current_`, if `epoch` is `epoch_`.
    uint32_t epoch = 0;
  };
  struct Assumption {
    ValueId value;
    uint32_t previous;  // The assumption about the same value that this one hides.
    Facts facts;
  };
  struct Relation {
    ValueId a;
    ValueId b;
    Orders orders;
  };
  // The values that assumptions may bear on: those from `first` on, that have one of `inputs`.
  struct Reach {
    uint64_t inputs = 0;
    ValueId first;
  };
  struct Scope {
    size_t assumptions;
    size_t relations;
    Reach reach;
  };

  Entry& EntryOf(ValueId value);
  Facts Get(ValueId value, int depth);
  Facts BaseFacts(ValueId value);
  void ComputeBase(ValueId root);
  Facts WithAssumption(ValueId value, const Facts& facts);
  Facts Finite(const Facts& facts) const;

  // derive.cc
  static bool HasTransfer(const Node& node);
  Facts Derive(const Node& node, int depth);
  Facts DeriveLanewise(const Node& node, std::span<Facts> operands);
  Facts DeriveFromSets(const Node& node, std::span<const Facts> operands);
  Facts DeriveLane(ValueId vector, uint32_t lane, int depth, int levels);
  Facts DeriveElement(const Node& node, int depth);
  Facts DeriveReduction(const Node& node, int depth);

  Orders Compare(ValueId a, ValueId b, int depth);
  std::span<const Relation> RecentRelations() const;
  Orders Search(ValueId a, ValueId b, Orders wanted, int depth, int levels);
  Orders SearchFrom(ValueId a, ValueId b, Orders wanted, int depth, int levels);

  void Touch(ValueId value);
  void ForgetCurrent();
  bool Narrow(ValueId value, const Facts& facts);
  bool NarrowOperands(const Node& node, const Facts& result);
  bool NarrowEither(ValueId a, ValueId b, const Facts& facts);
  bool NarrowRelated(ValueId value);
  bool Relate(ValueId a, ValueId b, Orders orders);

  Graph& graph_;
  resolver::ConstEval& evaluator_;
  Budget budget_;
  bool finite_math_ = false;

  std::vector<Entry> entries_;  // By canonical id.
  std::vector<Facts> base_;
  std::vector<Facts> current_;
  uint32_t epoch_ = 1;  // Changes with the assumptions.
  std::vector<ValueId> pending_;

  std::vector<Assumption> assumptions_;
  std::vector<Relation> relations_;
  std::vector<Scope> scopes_;
  Reach reach_;
  int narrowing_steps_ = 0;
  int search_steps_ = 0;
};

}  // namespace sheen::simplify
