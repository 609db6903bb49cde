#include "src/analysis/state/invariants.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "src/analysis/state/syntax.h"

namespace sheen::analysis {
namespace {

using simplify::Facts;

// By how much a statement changes its variable: `i++`, `i -= 2`, `i = i + 4`. Scaling, as in
// `i *= 2` or `i >>= 1`, is guessed to go one way, by any amount.
std::optional<int64_t> StepOf(const sem::Program& program, const Store& store) {
  const auto with_sign = [](ast::Operator op, sem::Constant amount) -> std::optional<int64_t> {
    if (!amount || !amount.type()->is_integer_scalar()) return std::nullopt;
    if (op == ast::Operator::kAdd) return amount.scalar().as_int();
    if (op == ast::Operator::kSubtract) return -amount.scalar().as_int();
    if (op == ast::Operator::kMultiply || op == ast::Operator::kShiftLeft) return 1;
    if (op == ast::Operator::kDivide || op == ast::Operator::kShiftRight) return -1;
    return std::nullopt;
  };
  if (const auto* increment = store.statement->TryAs<ast::IncrementStmt>()) {
    return increment->op == ast::Operator::kAdd ? 1 : -1;
  }
  const auto& assign = store.statement->As<ast::AssignStmt>();
  if (assign.op) return with_sign(*assign.op, program[assign.value].value());
  const ast::Expressions& syntax = program.tree.expressions;
  const ast::ExprId sum = syntax.WithoutParentheses(assign.value);
  if (syntax[sum].kind != ast::ExprKind::kBinary) return std::nullopt;
  if (NamedVariable(program, syntax.left(sum)) != store.root) return std::nullopt;
  return with_sign(syntax[sum].op(), program[ast::Expressions::right(sum)].value());
}

bool ScalesZero(const ast::AssignStmt& assign, const Facts& before) {
  return (assign.op == ast::Operator::kMultiply || assign.op == ast::Operator::kShiftLeft) &&
         before.is_integer() && before.constant() == sem::Scalar::Int(0);
}

// Whether the loop ends with `break if`.
bool TestsLast(const ast::Stmt& statement) {
  const auto* loop = statement.TryAs<ast::LoopStmt>();
  return loop != nullptr && loop->continuing != nullptr && !loop->continuing->statements.empty() &&
         loop->continuing->statements.back()->Is<ast::BreakIfStmt>();
}

// The `n` of a loop whose condition is `counter != n`.
std::optional<int64_t> LastValueOf(const sem::Program& program, const ast::Stmt& loop,
                                   const sem::Variable& counter) {
  const ast::Expressions& syntax = program.tree.expressions;
  ast::ExprId test = ast::LoopParts::Of(loop).condition;
  if (!test) return std::nullopt;
  test = syntax.WithoutParentheses(test);
  if (syntax[test].kind != ast::ExprKind::kBinary ||
      syntax[test].op() != ast::Operator::kNotEqual ||
      NamedVariable(program, syntax.left(test)) != &counter) {
    return std::nullopt;
  }
  const sem::Constant last = program[ast::Expressions::right(test)].value();
  return last ? std::optional(last.scalar().as_int()) : std::nullopt;
}

}  // namespace

struct Invariants::Effect {
  Facts constants;     // The values that it has on entry or is set to.
  int64_t stride = 0;  // Divides every step.
  bool rises = false;
  bool falls = false;
  bool scales_zero = false;  // Whether a store multiplies or shifts it while it is known to be 0.
  bool is_unknown = false;
};

void Invariants::StartAttempt(uint32_t attempt) {
  attempt_ = attempt;
  need_another_attempt_ = false;
}

void Invariants::Add(const Store& store, Effect& effect) const {
  if (store.statement == nullptr) {
    effect.is_unknown = true;
    return;
  }
  const auto* assign = store.statement->TryAs<ast::AssignStmt>();
  if (assign != nullptr && ScalesZero(*assign, effect.constants)) {
    effect.scales_zero = true;
  } else if (assign != nullptr && !assign->op && state_.program[assign->value].has_value()) {
    effect.constants = Join(effect.constants, Facts::Of(state_.program[assign->value].value()));
  } else if (const std::optional<int64_t> step = StepOf(state_.program, store)) {
    effect.stride = std::gcd(effect.stride, *step);
    (*step > 0 ? effect.rises : effect.falls) = true;
  } else {
    effect.is_unknown = true;
  }
}

Facts Invariants::Guess(const ast::Stmt& loop, const sem::Variable& variable,
                        const Effect& effect) const {
  const sem::Type* type = WithoutPointer(variable.type);
  const bool leaves_zero = effect.stride != 0 || !effect.constants.constant();
  if (effect.is_unknown || (effect.scales_zero && leaves_zero)) return Facts::Any(type);
  if (effect.stride == 0) return effect.constants;
  const simplify::IntFacts& start = effect.constants.integer;
  // A counter that is tested after its step needs room for that step.
  const int64_t room = TestsLast(loop) ? effect.stride : 0;
  const std::optional<int64_t> last = LastValueOf(state_.program, loop, variable);
  const int64_t min = effect.falls ? last.value_or(start.type.min() + room) : start.min;
  const int64_t max = effect.rises ? last.value_or(start.type.max() - room) : start.max;
  const int64_t modulus = std::gcd(effect.stride, start.modulus);
  const Facts congruent =
      Facts::Congruent(type, modulus, (start.remainder % modulus + modulus) % modulus);
  const bool steps_over_last = last && !congruent.Allows(sem::Scalar::Int(*last));
  return steps_over_last ? congruent : Meet(Facts::Between(type, min, max), congruent);
}

Invariants::Hypotheses Invariants::Enter(const ast::Stmt& loop, Span span) {
  Hypotheses hypotheses;
  std::vector<Effect> effects;
  state_.stores.ForEachWritten(span, [&](const sem::Variable& variable) {
    if (span.contains(variable.syntax->name.span.begin)) return;
    if (!WithoutPointer(variable.type)->is_scalar() || attempt_ == kLastAttempt) {
      return state_.memory.Forget(variable);
    }
    const Facts on_entry = state_.simplifier.FactsOf(state_.memory.Peek(variable));
    hypotheses.push_back({&variable, on_entry, on_entry});
  });
  const auto id_of = [](const Hypothesis& hypothesis) { return hypothesis.variable->id(); };
  std::ranges::sort(hypotheses, {}, id_of);
  effects.reserve(hypotheses.size());
  for (const Hypothesis& hypothesis : hypotheses) effects.push_back({hypothesis.on_entry});
  for (const Store& store : state_.stores.Within(span)) {
    const auto found = std::ranges::lower_bound(hypotheses, store.root->id(), {}, id_of);
    if (found == hypotheses.end() || found->variable != store.root) continue;
    Add(store, effects[found - hypotheses.begin()]);
  }

  for (size_t i = 0; i < hypotheses.size(); ++i) {
    auto& [variable, on_entry, at_head] = hypotheses[i];
    const sem::Type* type = WithoutPointer(variable->type);
    const auto learned = learned_.find({loop.id, variable->id()});
    at_head = Join(learned != learned_.end() ? learned->second : Guess(loop, *variable, effects[i]),
                   on_entry);
    state_.memory.Assign(*variable, state_.simplifier.Opaque(type, at_head));
  }
  return hypotheses;
}

// The guess to use on the next attempt. Nothing if this one holds and is not worth improving.
std::optional<Facts> Invariants::Revise(const Hypothesis& hypothesis, bool tests_last) const {
  const auto& [variable, on_entry, at_head] = hypothesis;
  // Where a test comes first, it bounds the counter in the body anyway.
  const bool may_find_bounds = attempt_ == 0 && tests_last;
  const bool may_find_set = attempt_ == 0 && at_head.is_any() && on_entry.set.is_known();
  if (at_head.is_any() && !may_find_bounds && !may_find_set) return std::nullopt;

  const Facts next = state_.simplifier.FactsOf(state_.memory.Peek(*variable));
  if (const Facts weaker = Join(at_head, next); weaker != at_head) {
    return attempt_ == 0 ? weaker : Facts::Any(WithoutPointer(variable->type));
  }
  // Every value at the head is the first, or one with which the loop repeats.
  const Facts sharper = Join(on_entry, next);
  const bool gains = (may_find_set && sharper.set.is_known()) ||
                     (may_find_bounds && sharper.integer != at_head.integer);
  return gains ? std::optional(sharper) : std::nullopt;
}

void Invariants::Prove(const ast::Stmt& loop, const Hypotheses& hypotheses) {
  for (const Hypothesis& hypothesis : hypotheses) {
    if (const std::optional<Facts> revised = Revise(hypothesis, TestsLast(loop))) {
      learned_[{loop.id, hypothesis.variable->id()}] = *revised;
      need_another_attempt_ = true;
    }
  }
}

}  // namespace sheen::analysis
