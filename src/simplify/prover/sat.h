#pragma once

#include <cstdint>
#include <optional>
#include <queue>
#include <span>
#include <utility>
#include <vector>

namespace sheen::simplify {

// A boolean variable or its negation.
struct Literal {
  constexpr uint32_t variable() const { return code >> 1; }
  constexpr bool is_negated() const { return (code & 1) != 0; }
  constexpr Literal operator!() const { return {code ^ 1}; }
  constexpr Literal operator^(bool negate) const { return {code ^ (negate ? 1U : 0U)}; }
  constexpr auto operator<=>(const Literal&) const = default;

  uint32_t code = 0;
};

// A small conflict-driven satisfiability solver. Its budget is in steps, not in time, so that an
// answer is the same on every machine.
class SatSolver {
 public:
  Literal AddVariable();
  // At least one of the literals is true. This forgets the last solution.
  void AddClause(std::initializer_list<Literal> literals);

  // Whether all clauses can hold. Nothing if the steps ran out; a later call goes on from there.
  std::optional<bool> Solve(int64_t steps);
  // In the solution that Solve found.
  bool IsTrue(Literal literal) const { return truth_[literal.code] > 0; }

 private:
  using ClauseId = uint32_t;
  static constexpr ClauseId kNoClause = ~ClauseId{0};

  struct Clause {
    uint32_t start;  // In `literals_`. The first two are watched.
    uint32_t size;   // Zero once it is forgotten.
    uint32_t glue;   // How many decision levels it had when it was learned; zero if it was given.
  };
  struct Watch {
    ClauseId clause;
    Literal blocker;  // If this is true, the clause need not be looked at.
  };
  struct Variable {
    double activity = 0;
    ClauseId reason = kNoClause;
    uint32_t level = 0;
    bool was_true = false;
    bool is_marked = false;
    bool is_queued = false;
  };

  bool IsFalse(Literal literal) const { return truth_[literal.code] < 0; }
  std::span<Literal> LiteralsOf(ClauseId id) {
    return {literals_.data() + clauses_[id].start, clauses_[id].size};
  }
  ClauseId Store(std::span<const Literal> literals, uint32_t glue);
  void Assign(Literal literal, ClauseId reason);
  ClauseId Propagate();
  ClauseId PropagateFalse(Literal literal);
  void Learn(ClauseId conflict);
  std::vector<Literal> Analyze(ClauseId conflict);
  void Minimize(std::vector<Literal>& learned);
  void Backtrack(uint32_t level);
  void Restart();
  void Bump(uint32_t variable);
  void Enqueue(uint32_t variable);
  bool Decide();

  std::vector<Literal> literals_;
  std::vector<Clause> clauses_;
  std::vector<std::vector<Watch>> watches_;  // By literal.
  std::vector<int8_t> truth_;                // By literal: 1, -1, or 0 while it has no value.
  std::vector<Variable> variables_;
  // By activity. An entry is stale if its variable's activity has changed since.
  std::priority_queue<std::pair<double, uint32_t>> queue_;

  std::vector<Literal> trail_;
  std::vector<size_t> level_starts_;
  size_t propagated_ = 0;
  double bump_ = 1;
  int64_t steps_ = 0;
  uint64_t restarts_ = 0;
  uint64_t conflicts_until_restart_ = 0;
  size_t clauses_at_last_cleaning_ = 0;
  bool is_unsatisfiable_ = false;
};

}  // namespace sheen::simplify
