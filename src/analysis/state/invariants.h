#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "src/analysis/state/state.h"

namespace sheen::analysis {

// Facts about variables that hold at the head of a loop. They are guessed from the loop's stores,
// assumed while it is walked, and then proved by induction. A function with a wrong guess must be
// walked again, with the weaker guess that this has learned.
class Invariants {
 public:
  struct Hypothesis {
    const sem::Variable* variable;
    simplify::Facts on_entry;
    simplify::Facts at_head;
  };
  using Hypotheses = std::vector<Hypothesis>;

  explicit Invariants(State& state) : state_(state) {}

  void StartFunction() { learned_.clear(); }
  // Each attempt makes weaker guesses than the one before, and the last makes none.
  void StartAttempt(uint32_t attempt);
  static constexpr uint32_t kLastAttempt = 3;
  bool need_another_attempt() const { return need_another_attempt_; }

  // Gives each variable that is written in `span` its value at the head of the loop.
  Hypotheses Enter(const ast::Stmt& loop, Span span);
  // Call at the end of an iteration. Asks for another attempt unless each guess still holds.
  void Prove(const ast::Stmt& loop, const Hypotheses& hypotheses);

 private:
  // What the stores in a loop do to one variable.
  struct Effect;

  void Add(const Store& store, Effect& effect) const;
  simplify::Facts Guess(const ast::Stmt& loop, const sem::Variable& variable,
                        const Effect& effect) const;
  std::optional<simplify::Facts> Revise(const Hypothesis& hypothesis, bool tests_last) const;

  State& state_;
  std::map<std::pair<ast::StmtId, ast::DeclId>, simplify::Facts> learned_;
  uint32_t attempt_ = 0;
  bool need_another_attempt_ = false;
};

}  // namespace sheen::analysis
