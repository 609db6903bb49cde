#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "src/sem/type.h"
#include "src/simplify/rules/pattern.h"

namespace sheen::simplify::pattern {

inline constexpr sem::ScalarSet kUnsigned = {sem::ScalarKind::kU32};
inline constexpr sem::ScalarSet kSigned = {sem::ScalarKind::kI32};
inline constexpr sem::ScalarSet kInts = {sem::ScalarKind::kI32, sem::ScalarKind::kU32};
inline constexpr sem::ScalarSet kFloats = {sem::ScalarKind::kF32, sem::ScalarKind::kF16};
inline constexpr sem::ScalarSet kBools = {sem::ScalarKind::kBool};
inline constexpr sem::ScalarSet kNegatable = kSigned | kFloats;
inline constexpr sem::ScalarSet kNumbers = kInts | kFloats;
inline constexpr sem::ScalarSet kScalars = kNumbers | kBools;

// For subjects of these types, `before` becomes `after` wherever facts show that `condition` holds.
// A rule also matches with the operands of `+`, `<`, `min` and the like swapped. `after` is simpler
// than `before`, so that rewriting ends.
struct Rule {
  constexpr Rule(sem::ScalarSet subjects, const Pattern& from, const Pattern& to,
                 const Pattern& when = true)
      : types(subjects), before(from), after(to.As(from.sort())), condition(when.As(Sort::kBool)) {}

  sem::ScalarSet types;
  Pattern before;
  Pattern after;
  Pattern condition;
};

// Up to 64 rules, indexed so that a few loads rule out nearly all that cannot match.
class RuleGroup {
 public:
  template <size_t kCount>
  constexpr explicit RuleGroup(const Rule (&rules)[kCount]) : rules_(rules) {
    static_assert(kCount <= 64);
    for (size_t i = 0; i < kCount; ++i) Index(rules[i], uint64_t{1} << i);
  }

  std::span<const Rule> rules() const { return rules_; }
  // A bit for each rule that may match `op`, whose first operand is of `kind`, and whose first two
  // are made by `first` and `second`.
  uint64_t Candidates(Op op, sem::ScalarKind kind, Op first, Op second) const {
    return by_root_[Slot(op)] & by_kind_[static_cast<size_t>(kind)] & by_operand_[0][Slot(first)] &
           by_operand_[1][Slot(second)];
  }

 private:
  using ByOp = std::array<uint64_t, kOpCount>;

  static constexpr size_t Slot(Op op) { return static_cast<size_t>(Eager(op)); }

  constexpr void Index(const Rule& rule, uint64_t bit) {
    const Term* root = rule.before.root();
    by_root_[Slot(root->op)] |= bit;
    const sem::ScalarSet kinds = root->operand(0)->sort == Sort::kBool ? kBools : rule.types;
    for (size_t kind = 0; kind < by_kind_.size(); ++kind) {
      if (kinds.Has(static_cast<sem::ScalarKind>(kind))) by_kind_[kind] |= bit;
    }
    for (int i = 0; i < 2; ++i) {
      const Term* term = i < root->number ? root->operand(i) : nullptr;
      if (term == nullptr || term->kind == TermKind::kValue) {
        for (uint64_t& rules : by_operand_[i]) rules |= bit;
      } else {
        by_operand_[i][Slot(term->kind == TermKind::kOperation ? term->op : Op::kConstant)] |= bit;
      }
    }
  }

  std::span<const Rule> rules_;
  ByOp by_root_{};
  std::array<uint64_t, 8> by_kind_{};
  std::array<ByOp, 2> by_operand_{};
};

extern const RuleGroup kSumRules;
extern const RuleGroup kProductRules;
extern const RuleGroup kBitRules;
extern const RuleGroup kComparisonRules;
extern const RuleGroup kBuiltinRules;
extern const RuleGroup kLogicRules;

// The group that holds the rules for `op` with a result of this kind.
inline const RuleGroup& RulesFor(Op op, sem::ScalarKind result) {
  if (op == Op::kNegate || op == Op::kAdd || op == Op::kSubtract) return kSumRules;
  if (op == Op::kMultiply || op == Op::kDivide || op == Op::kRemainder) return kProductRules;
  if (IsComparison(op)) return kComparisonRules;
  if (op == Op::kSelect || op == Op::kConvert) return kLogicRules;
  if (IsBuiltin(op)) return kBuiltinRules;
  return result == sem::ScalarKind::kBool ? kLogicRules : kBitRules;
}

}  // namespace sheen::simplify::pattern
