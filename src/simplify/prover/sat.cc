#include "src/simplify/prover/sat.h"

#include <algorithm>

namespace sheen::simplify {
namespace {

constexpr double kActivityGrowth = 1.05;
constexpr double kMaxActivity = 1e100;
constexpr uint64_t kRestartUnit = 100;
// In units. It is short enough that no activity overflows between two cleanings.
constexpr uint64_t kLongestRun = 32;
constexpr size_t kClausesBetweenCleanings = 3000;
// A learned clause that spans no more decision levels than this is never forgotten.
constexpr uint32_t kLastingGlue = 4;

}  // namespace

Literal SatSolver::AddVariable() {
  const auto variable = static_cast<uint32_t>(variables_.size());
  // Until there are conflicts to go by, earlier variables come first: they are a circuit's inputs.
  variables_.push_back({.activity = 1e-3 / (variable + 1)});
  watches_.resize(watches_.size() + 2);
  truth_.resize(truth_.size() + 2);
  Enqueue(variable);
  return {variable * 2};
}

void SatSolver::AddClause(std::initializer_list<Literal> literals) {
  Backtrack(0);
  std::vector<Literal> open;
  for (const Literal literal : literals) {
    if (IsTrue(literal) || std::ranges::count(open, !literal) != 0) return;
    if (!IsFalse(literal) && std::ranges::count(open, literal) == 0) open.push_back(literal);
  }
  if (open.empty()) {
    is_unsatisfiable_ = true;
  } else if (open.size() == 1) {
    Assign(open[0], kNoClause);
  } else {
    Store(open, 0);
    clauses_at_last_cleaning_ = clauses_.size();
  }
}

std::optional<bool> SatSolver::Solve(int64_t steps) {
  steps_ = steps;
  while (!is_unsatisfiable_) {
    if (const ClauseId conflict = Propagate(); conflict != kNoClause) {
      Learn(conflict);
    } else if (steps_ < 0) {
      return std::nullopt;
    } else if (conflicts_until_restart_ == 0) {
      Restart();
    } else if (!Decide()) {
      return true;
    }
  }
  return false;
}

SatSolver::ClauseId SatSolver::Store(std::span<const Literal> literals, uint32_t glue) {
  const auto id = static_cast<ClauseId>(clauses_.size());
  clauses_.push_back(
      {static_cast<uint32_t>(literals_.size()), static_cast<uint32_t>(literals.size()), glue});
  literals_.insert(literals_.end(), literals.begin(), literals.end());
  watches_[literals[0].code].push_back({id, literals[1]});
  watches_[literals[1].code].push_back({id, literals[0]});
  return id;
}

void SatSolver::Assign(Literal literal, ClauseId reason) {
  truth_[literal.code] = 1;
  truth_[(!literal).code] = -1;
  Variable& variable = variables_[literal.variable()];
  variable.reason = reason;
  variable.level = static_cast<uint32_t>(level_starts_.size());
  variable.was_true = !literal.is_negated();
  trail_.push_back(literal);
}

// Gives a clause that has become false, if one has.
SatSolver::ClauseId SatSolver::Propagate() {
  while (propagated_ < trail_.size()) {
    const ClauseId conflict = PropagateFalse(!trail_[propagated_++]);
    if (conflict != kNoClause) return conflict;
  }
  return kNoClause;
}

SatSolver::ClauseId SatSolver::PropagateFalse(Literal literal) {
  std::vector<Watch>& watches = watches_[literal.code];
  steps_ -= static_cast<int64_t>(watches.size()) + 1;
  ClauseId conflict = kNoClause;
  size_t kept = 0;
  for (const Watch watch : watches) {
    if (conflict != kNoClause || IsTrue(watch.blocker)) {
      watches[kept++] = watch;
      continue;
    }
    const std::span<Literal> clause = LiteralsOf(watch.clause);
    if (clause.empty()) continue;
    if (clause[0] == literal) std::swap(clause[0], clause[1]);
    size_t next = IsTrue(clause[0]) ? clause.size() : 2;
    while (next < clause.size() && IsFalse(clause[next])) ++next;
    if (next < clause.size()) {
      std::swap(clause[1], clause[next]);
      watches_[clause[1].code].push_back({watch.clause, clause[0]});
      continue;
    }
    watches[kept++] = {watch.clause, clause[0]};
    if (IsFalse(clause[0])) {
      conflict = watch.clause;
    } else if (!IsTrue(clause[0])) {
      Assign(clause[0], watch.clause);
    }
  }
  watches.resize(kept);
  return conflict;
}

void SatSolver::Learn(ClauseId conflict) {
  if (level_starts_.empty()) {
    is_unsatisfiable_ = true;
    return;
  }
  std::vector<Literal> learned = Analyze(conflict);
  Minimize(learned);
  const auto level = [&](Literal literal) { return variables_[literal.variable()].level; };
  std::ranges::sort(learned, {},
                    [&](Literal literal) { return std::pair(~level(literal), literal); });
  uint32_t glue = 1;
  for (size_t i = 1; i < learned.size(); ++i) glue += level(learned[i]) != level(learned[i - 1]);

  Backtrack(learned.size() == 1 ? 0 : level(learned[1]));
  Assign(learned[0], learned.size() == 1 ? kNoClause : Store(learned, glue));
  bump_ *= kActivityGrowth;
  if (conflicts_until_restart_ > 0) --conflicts_until_restart_;
}

// Resolves the conflict until one literal of the current level is left, which comes last. The
// variables of the others stay marked.
std::vector<Literal> SatSolver::Analyze(ClauseId conflict) {
  std::vector<Literal> learned;
  std::span<const Literal> causes = LiteralsOf(conflict);
  size_t position = trail_.size();
  for (int open = 0;;) {
    for (const Literal cause : causes) {
      Variable& variable = variables_[cause.variable()];
      if (variable.is_marked || variable.level == 0) continue;
      variable.is_marked = true;
      Bump(cause.variable());
      if (variable.level == level_starts_.size()) {
        ++open;
      } else {
        learned.push_back(cause);
      }
    }
    while (!variables_[trail_[--position].variable()].is_marked) continue;
    Variable& latest = variables_[trail_[position].variable()];
    latest.is_marked = false;
    if (--open == 0) break;
    causes = LiteralsOf(latest.reason).subspan(1);
  }
  learned.push_back(!trail_[position]);
  return learned;
}

// Drops each literal that the others imply, and clears the marks.
void SatSolver::Minimize(std::vector<Literal>& learned) {
  const std::vector<Literal> marked = learned;
  const auto is_known = [&](Literal literal) {
    const Variable& variable = variables_[literal.variable()];
    return variable.is_marked || variable.level == 0;
  };
  std::erase_if(learned, [&](Literal literal) {
    const ClauseId reason = variables_[literal.variable()].reason;
    return literal != marked.back() && reason != kNoClause &&
           std::ranges::all_of(LiteralsOf(reason).subspan(1), is_known);
  });
  for (const Literal literal : marked) variables_[literal.variable()].is_marked = false;
}

void SatSolver::Backtrack(uint32_t level) {
  if (level >= level_starts_.size()) return;
  for (; trail_.size() > level_starts_[level]; trail_.pop_back()) {
    const Literal literal = trail_.back();
    truth_[literal.code] = truth_[(!literal).code] = 0;
    Enqueue(literal.variable());
  }
  level_starts_.resize(level);
  propagated_ = trail_.size();
}

// Also forgets older learned clauses, and drops stale entries from the queue.
void SatSolver::Restart() {
  Backtrack(0);
  ++restarts_;
  conflicts_until_restart_ = kRestartUnit * std::min(restarts_ & (0 - restarts_), kLongestRun);
  if (clauses_.size() < clauses_at_last_cleaning_ + kClausesBetweenCleanings) return;
  for (size_t i = 0; i < clauses_at_last_cleaning_; ++i) {
    if (clauses_[i].glue > kLastingGlue) clauses_[i].size = 0;
  }
  clauses_at_last_cleaning_ = clauses_.size();

  const double scale = bump_ > kMaxActivity ? 1 / bump_ : 1;
  bump_ *= scale;
  queue_ = {};
  for (uint32_t i = 0; i < variables_.size(); ++i) {
    variables_[i].activity *= scale;
    variables_[i].is_queued = false;
    Enqueue(i);
  }
}

// The variable has a value, and is queued again when it loses it.
void SatSolver::Bump(uint32_t variable) {
  variables_[variable].activity += bump_;
  variables_[variable].is_queued = false;
  --steps_;
}

void SatSolver::Enqueue(uint32_t variable) {
  if (!std::exchange(variables_[variable].is_queued, true)) {
    queue_.emplace(variables_[variable].activity, variable);
  }
}

// Returns false if every variable has a value.
bool SatSolver::Decide() {
  for (; !queue_.empty(); queue_.pop()) {
    const auto [activity, index] = queue_.top();
    Variable& variable = variables_[index];
    --steps_;
    if (activity != variable.activity) continue;
    const Literal literal = Literal{index * 2} ^ !variable.was_true;
    if (truth_[literal.code] == 0) {
      level_starts_.push_back(trail_.size());
      Assign(literal, kNoClause);
      return true;
    }
    variable.is_queued = false;
  }
  return false;
}

}  // namespace sheen::simplify
