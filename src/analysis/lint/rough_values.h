#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "src/analysis/lint/rough_range.h"
#include "src/base/flat_vector.h"
#include "src/sem/program.h"

namespace sheen::analysis {

// Whether an expression names a declaration, where it might have had only literals.
bool NamesDeclaration(const sem::Program& program, ast::ExprId root);

enum class Possibility : uint8_t { kPossible, kImpossible, kTurnedOffBySetting };

// The rough range of each integer at the statement in hand, for one pass through a module that
// takes callers before their callees. Each question takes a bounded number of steps.
class RoughValues {
 public:
  explicit RoughValues(const sem::Program& program)
      : program_(program),
        syntax_(program.tree.expressions),
        slot_indices_(program.declarations.size()) {
    slots_.push_back({});
  }

  void StartFunction(const sem::Function& function);

  // `id` is an integer, or a vector of them.
  RoughRange RangeOf(ast::ExprId id);
  // Narrows the variables in `condition` to the values that give it this truth.
  Possibility Assume(ast::ExprId condition, bool truth);
  // Forgets what was assumed and assigned since `Mark`.
  size_t Mark() { return last_mark_ = recent_.size(); }
  void RollBack(size_t mark) { recent_.truncate(last_mark_ = mark); }

  void Declare(const sem::Variable& variable, RoughRange range);
  // Follows Declare, for a variable that a `for` updates. The range holds on every iteration.
  void DeclareCounter(const sem::Variable& counter, RoughRange range);
  // Notes a store of any value to any part of `root`.
  void Forget(const sem::Variable& root) { OwnSlot(root).last_store = ++clock_; }
  void Assign(const sem::Variable& root, RoughRange range);
  void PassArgument(const sem::Variable& parameter, RoughRange range);

  // A loop may change any variable that is ever changed. Returns what LeaveLoop needs.
  uint32_t EnterLoop();
  void LeaveLoop(uint32_t outer) { loop_start_ = outer; }
  // Whether the innermost loop so far, or anything outside the function, may change what the
  // expression reads.
  bool MayChangeInLoop(ast::ExprId root) const;

 private:
  // A variable, or a chain of members and components of one.
  struct Subject {
    bool operator==(const Subject&) const = default;

    const sem::Variable* variable = nullptr;
    uint32_t path = 0;  // A hash of the chain. Zero for the whole variable.
  };
  // What was assumed of a subject, or assigned to it.
  struct Entry {
    Subject subject;
    RoughRange range;
    uint32_t time;
    bool is_exclusion;  // Whether the subject is outside `range`, and not inside it.
  };
  struct Slot {
    RoughRange range;  // Holds until the first store.
    uint32_t last_store = 0;
    bool has_range = false;
  };

  RoughRange Estimate(ast::ExprId id);
  RoughRange EstimateConstant(ast::ExprId id) const;
  RoughRange EstimateOperator(ast::ExprId id);
  RoughRange EstimateCall(ast::ExprId id);
  RoughRange EstimateFormula(const sem::Function& callee, std::span<const ast::ExprId> arguments);
  RoughRange EstimateSubject(ast::ExprId id) const;
  RoughRange InvocationRange(uint32_t first_axis, uint32_t last_axis) const;

  Possibility AssumeWithin(ast::ExprId condition, bool truth, uint32_t depth);
  Possibility AssumeComparison(ast::ExprId left, ast::Operator op, ast::ExprId right);
  void Narrow(ast::ExprId id, RoughRange before, ast::Operator op, RoughRange other);

  const Slot& SlotOf(const sem::Variable& variable) const {
    return slots_[slot_indices_[variable.id().index()]];
  }
  Slot& OwnSlot(const sem::Variable& variable);

  Subject SubjectOf(ast::ExprId id) const;
  const Entry* FindEntry(Subject subject, const RoughRange* excluded = nullptr) const;
  void AddEntry(Subject subject, RoughRange range, bool is_exclusion = false);

  const sem::Program& program_;
  const ast::Expressions& syntax_;
  const sem::Function* function_ = nullptr;
  std::vector<uint32_t> slot_indices_;  // By DeclId.
  FlatVector<Slot> slots_;  // The first is for all the variables of which nothing is noted.
  FlatVector<Entry> recent_;
  size_t last_mark_ = 0;
  uint32_t clock_ = 0;  // Counts stores, entries and the starts of loops.
  uint32_t loop_start_ = 0;
  int steps_left_ = 0;
};

}  // namespace sheen::analysis
