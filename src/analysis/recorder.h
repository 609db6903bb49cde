#pragma once

#include <array>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "src/analysis/fact_table.h"
#include "src/analysis/state/state.h"

namespace sheen::analysis {

// Whether callers pass on what they know of an argument of this type.
inline bool CarriesFacts(const sem::Type* type, Trust trust) {
  return simplify::FactKind(type) != sem::ScalarKind::kNone && IsFollowed(type, trust);
}

// Asks the questions of a FactTable as a walk comes to each place, and keeps the answers. It also
// gathers what the calls of each function pass.
class Recorder {
 public:
  Recorder(State& state, FactTable& table, bool keeps_ranges)
      : state_(state), table_(table), keeps_ranges_(keeps_ranges) {}

  // A function is walked again if a guess about one of its loops was wrong. StartWalk drops what
  // the last walk noted, and Commit keeps it.
  void StartWalk(const sem::Function& function);
  void Commit();

  // Whether to look for what is always wrong, besides what is always safe.
  bool finds_faults() const { return state_.trust == Trust::kSpecification; }
  // `value` may be none.
  void NoteEvaluated(ast::ExprId id, ValueId value) {
    table_.expressions_[id.index()].is_evaluated = true;
    if (value && keeps_ranges_) NoteRange(id, value);
  }
  void NoteIndex(ast::ExprId access, ValueId index);
  void NoteDivision(ast::ExprId divisor_id, ValueId dividend, ValueId divisor);
  void NoteArgument(const sem::Variable& parameter, ValueId value);
  void NoteUnreachable(const ast::Stmt& statement) { unreachable_.push_back(&statement); }
  void NoteEndless(const ast::Stmt& loop) { endless_.push_back(&loop); }

  // The facts of each lane over all the committed calls. Empty if there were none.
  std::span<const simplify::Facts> ArgumentsFor(const sem::Variable& parameter) const;

 private:
  using Lanes = std::vector<simplify::Facts>;

  void NoteRange(ast::ExprId id, ValueId value);
  simplify::Orders CompareToLength(ValueId index, const sem::Variable& root);
  bool MayEqual(ValueId value, int64_t integer);

  State& state_;
  FactTable& table_;
  bool keeps_ranges_;
  size_t committed_ranges_ = 0;
  std::vector<const ast::Stmt*> unreachable_;
  std::vector<const ast::Stmt*> endless_;
  std::map<ast::DeclId, Lanes> new_arguments_;
  std::map<ast::DeclId, Lanes> arguments_;
};

}  // namespace sheen::analysis
