// `if` and `switch`.

#include <algorithm>
#include <array>

#include "src/analysis/state/cases.h"
#include "src/fold/statements/body_folder.h"

namespace sheen::fold {
namespace {

using analysis::IsDefault;
using simplify::Facts;

// How many values the facts allow, or more than `enough` if that is hard to tell.
size_t CountValues(const Facts& facts, size_t enough) {
  if (facts.set.is_known()) return facts.set.values().size();
  const simplify::IntFacts& integer = facts.integer;
  if (integer.is_impossible()) return 0;
  const int64_t stride = std::max<int64_t>(integer.modulus, 1);
  const auto count = static_cast<size_t>((integer.max - integer.min) / stride) + 1;
  return std::min(count, enough + 1);
}

}  // namespace

// Folds one of several ways that start from the same state, in a scope that the caller has pushed.
const ast::Block* BodyFolder::FoldBranch(const ast::Block& body, Junction& junction) {
  const size_t mark = context_.memory.Mark();
  const ast::Block* folded = FoldBlock(body);
  if (std::exchange(is_reachable_, true)) junction.Arrive();
  context_.memory.RollBack(mark);
  context_.simplifier.Pop();
  return folded;
}

const ast::Stmt* BodyFolder::FoldIf(const ast::IfStmt& statement) {
  simplify::Simplifier& simplifier = context_.simplifier;
  Junction junction(context_, statement.span);
  std::vector<ast::IfClause> kept;
  const ast::Block* otherwise = nullptr;
  // Conditions before the first whose body falls through stay false after the statement.
  ValueId first_to_fall_through;
  for (const ast::IfClause& clause : statement.clauses) {
    const ValueId condition = expressions_.ValueOf(clause.condition);
    simplifier.Push();
    if (!simplifier.Assume(condition, true) && MayDecide(clause.condition)) {
      simplifier.Pop();
      ++result_.statistics.branches;
      continue;
    }
    const ast::Block* body = FoldBranch(*clause.body, junction);
    if (!first_to_fall_through && junction.ways() > 0) {
      first_to_fall_through = condition;
      simplifier.Push();
    }
    if (!simplifier.Assume(condition, false) && MayDecide(clause.condition)) {
      ++result_.statistics.branches;
      otherwise = body;
      break;
    }
    kept.push_back({clause.condition, body});
  }
  if (otherwise == nullptr && statement.otherwise != nullptr) {
    simplifier.Push();
    otherwise = FoldBranch(*statement.otherwise, junction);
  } else if (otherwise == nullptr) {
    junction.Arrive();
  }
  if (first_to_fall_through) simplifier.Pop();
  if (first_to_fall_through && junction.ways() == 1) simplifier.Assume(first_to_fall_through, true);
  is_reachable_ = junction.ways() > 0;
  junction.Finish(junction.ways() == 2 ? first_to_fall_through : ValueId());

  if (kept.empty()) {
    if (otherwise == nullptr) return nullptr;
    ast::Block& block = context_.draft.BlockAround(otherwise, statement);
    block.attributes = statement.attributes;
    return &block;
  }
  ast::IfStmt& folded = context_.draft.Copy(statement);
  folded.clauses = context_.draft.arena.Copy<ast::IfClause>(kept);
  folded.otherwise = otherwise;
  return &folded;
}

// The clauses that can be chosen, with the selectors that can match.
std::vector<ast::SwitchClause> BodyFolder::PossibleClauses(const ast::SwitchStmt& statement) {
  const Facts facts = context_.simplifier.FactsOf(context_.ValueOf(statement.selector));
  if (!MayDecide(statement.selector) || facts.is_any()) {
    return {statement.clauses.begin(), statement.clauses.end()};
  }
  const auto can_match = [&](const ast::CaseSelector& selector) {
    return selector.value && facts.Allows(context_.program[selector.value].value().scalar());
  };
  size_t matches = 0;
  for (const ast::SwitchClause& clause : statement.clauses) {
    matches += std::ranges::count_if(clause.selectors, can_match);
  }
  const bool needs_default = matches == 0 || CountValues(facts, matches) > matches;

  std::vector<ast::SwitchClause> clauses;
  std::vector<ast::CaseSelector> selectors;
  bool has_default = false;
  for (const ast::SwitchClause& clause : statement.clauses) {
    const bool is_chosen = std::ranges::any_of(clause.selectors, can_match);
    selectors.clear();
    for (const ast::CaseSelector& selector : clause.selectors) {
      if (IsDefault(selector) ? needs_default || is_chosen : can_match(selector)) {
        selectors.push_back(selector);
        has_default |= IsDefault(selector);
      }
    }
    result_.statistics.branches += selectors.size() < clause.selectors.size() ? 1 : 0;
    if (selectors.empty()) continue;
    clauses.push_back({context_.draft.arena.Copy<ast::CaseSelector>(selectors), clause.body});
  }
  if (!has_default) clauses.back().selectors = context_.draft.arena.NewArray<ast::CaseSelector>(1);
  return clauses;
}

// For a `switch` on a flag, which has two clauses. `breaks` counts those of each. Null if one has
// a `break` that an `if` could not do without.
const ast::Stmt* BodyFolder::AsIf(const ast::SwitchStmt& statement,
                                  std::span<const ast::SwitchClause> clauses,
                                  std::span<const uint32_t> breaks) {
  const size_t tested = std::ranges::any_of(clauses[0].selectors, IsDefault) ? 1 : 0;
  const ast::Block* then = WithoutBreak(*clauses[tested].body, breaks[tested]);
  const ast::Block* otherwise = WithoutBreak(*clauses[1 - tested].body, breaks[1 - tested]);
  if (then == nullptr || otherwise == nullptr || clauses[tested].selectors.size() != 1)
    return nullptr;
  const std::array operands = {statement.selector, clauses[tested].selectors[0].value};
  const ast::IfClause clause{context_.draft.Term({.kind = writer::Term::Kind::kOperator,
                                                  .op = ast::Operator::kEqual,
                                                  .operands = operands}),
                             then};
  auto& branch = context_.draft.InPlaceOf<ast::IfStmt>(statement);
  branch.clauses = context_.draft.arena.Copy<ast::IfClause>({&clause, 1});
  branch.otherwise = otherwise;
  return &branch;
}

const ast::Stmt* BodyFolder::FoldSwitch(const ast::SwitchStmt& statement) {
  expressions_.Evaluate(statement.selector);
  std::vector<ast::SwitchClause> clauses = PossibleClauses(statement);
  const Facts facts = context_.simplifier.FactsOf(context_.ValueOf(statement.selector));
  const bool is_flag = clauses.size() == 2 && !facts.is_any() && CountValues(facts, 2) == 2;
  std::vector<uint32_t> breaks;
  Target exit{Junction(context_, statement.span)};
  Target* const outer = std::exchange(break_, &exit);
  for (ast::SwitchClause& clause : clauses) {
    context_.simplifier.Push();
    analysis::AssumeCase(context_, context_.ValueOf(statement.selector), statement, clause);
    const uint32_t earlier_breaks = exit.jumps;
    clause.body = FoldBranch(*clause.body, exit.junction);
    breaks.push_back(exit.jumps - earlier_breaks);
  }
  break_ = outer;
  is_reachable_ = exit.junction.ways() > 0;
  exit.junction.Finish();

  if (MayDecide(statement.selector) && statement.attributes.empty() &&
      statement.body_attributes.empty()) {
    const ast::Stmt* simpler = is_flag ? AsIf(statement, clauses, breaks) : nullptr;
    if (clauses.size() == 1) simpler = WithoutBreak(*clauses[0].body, exit.jumps);
    if (simpler != nullptr) {
      ++result_.statistics.branches;
      return simpler;
    }
  }
  ast::SwitchStmt& folded = context_.draft.Copy(statement);
  folded.clauses = context_.draft.arena.Copy<ast::SwitchClause>(clauses);
  return &folded;
}

}  // namespace sheen::fold
