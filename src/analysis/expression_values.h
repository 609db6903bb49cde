#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "src/analysis/recorder.h"
#include "src/analysis/state/state.h"

namespace sheen::analysis {

// A formula is a function of a few `let` declarations and a `return`. Each call of one is followed
// with that call's own arguments.
bool IsFormula(const sem::Function& function);

// Gives expressions their values in the simplifier's graph, in evaluation order.
class ExpressionValues {
 public:
  explicit ExpressionValues(State& state) : state_(state), meanings_(state.syntax.size()) {}

  // Null while nothing is to be recorded.
  void set_recorder(Recorder* recorder) { recorder_ = recorder; }
  // What any call of the function gives.
  void SetResult(const sem::Function& function, const simplify::Facts& facts) {
    results_[function.id()] = facts;
  }

  void Evaluate(ast::ExprId root);
  // For these two, Evaluate must have been called on a tree that holds `id`.
  ValueId ValueOf(ast::ExprId id);
  PlaceId PlaceOf(ast::ExprId id) const { return meanings_[id.index()].place; }

  // Evaluates the initialiser, and gives the name its value.
  void Declare(const ast::Variable& node);

 private:
  using Ids = std::span<const ast::ExprId>;

  struct Meaning {
    ValueId value = {};  // None until it is needed, if it is a constant or nothing is known of it.
    PlaceId place = {};  // Of a reference or a pointer.
  };

  // Returns the last expression that is dealt with, as `&&` and `||` may skip some.
  ast::ExprId StartShortCircuit(ast::ExprId left);
  Meaning Visit(ast::ExprId id);
  Meaning VisitName(ast::ExprId id);
  Meaning VisitView(ast::ExprId id, Ids operands);
  ValueId VisitAccess(ast::ExprId id, Ids operands);
  ValueId VisitOperator(ast::ExprId id, Ids operands);
  ValueId VisitCall(ast::ExprId id, Ids arguments);
  ValueId VisitUserCall(const sem::Function& callee, Ids arguments);
  ValueId ExpandFormula(const sem::Function& callee, Ids arguments);

  bool Follows(ast::ExprId id) const { return IsFollowed(state_.program[id].type, state_.trust); }
  bool FollowsAll(ast::ExprId id, Ids operands) const;
  simplify::Values ValuesOf(Ids operands);

  State& state_;
  Recorder* recorder_ = nullptr;
  std::vector<Meaning> meanings_;  // By ExprId.
  std::vector<ValueId> values_;
  std::map<ast::DeclId, simplify::Facts> results_;
  uint32_t formula_depth_ = 0;
  uint32_t formula_budget_ = 0;  // The expressions that are left for the outermost call.
};

}  // namespace sheen::analysis
