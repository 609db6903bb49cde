#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "src/ast/statement.h"
#include "src/sem/program.h"
#include "src/simplify/facts/facts.h"

namespace sheen::analysis {

// What holds at each expression and statement of a module, on every run that comes there. It claims
// nothing of a place that the analysis skipped.
class FactTable {
 public:
  // Knows nothing.
  explicit FactTable(const sem::Program& program)
      : expressions_(program.tree.expressions.size()),
        is_unreachable_(program.tree.statement_count),
        is_endless_(program.tree.statement_count) {}

  // Of `base[index]`: whether the index is at least zero and less than the count of the vector, the
  // matrix or the array, which may be runtime-sized.
  bool IsInBounds(ast::ExprId access) const { return expressions_[access.index()].is_in_bounds; }
  // Of the right operand of an integer `/`, `%`, `/=` or `%=`: whether no lane is zero, and none is
  // -1 where the dividend may be the lowest i32.
  bool IsSafeDivisor(ast::ExprId divisor) const {
    return expressions_[divisor.index()].is_safe_divisor;
  }
  // False only if the statement cannot run.
  bool IsReachable(const ast::Stmt& statement) const {
    return !is_unreachable_[statement.id.index()];
  }

  // FindIdleGuards records none of the rest.

  // False only if the expression cannot be evaluated.
  bool IsEvaluated(ast::ExprId id) const { return expressions_[id.index()].is_evaluated; }
  // Of `base[index]`: whether the index is never in bounds.
  bool IsOutOfBounds(ast::ExprId access) const {
    return expressions_[access.index()].is_out_of_bounds;
  }
  // Of an integer divisor: whether every lane is always zero.
  bool IsZeroDivisor(ast::ExprId divisor) const {
    return expressions_[divisor.index()].is_zero_divisor;
  }
  // Whether control never leaves a loop whose body it has entered.
  bool IsEndless(const ast::Stmt& loop) const { return is_endless_[loop.id.index()]; }
  // Of a value that is not a constant. FindFaults records these only for indices out of bounds.
  std::optional<simplify::Facts> RangeOf(ast::ExprId id) const {
    const uint32_t range = expressions_[id.index()].range;
    return range != 0 ? std::optional(ranges_[range - 1]) : std::nullopt;
  }

 private:
  friend class Recorder;

  struct Entry {
    uint32_t range : 27 = 0;  // One more than its position in `ranges_`, or zero.
    uint32_t is_in_bounds : 1 = 0;
    uint32_t is_safe_divisor : 1 = 0;
    uint32_t is_evaluated : 1 = 0;
    uint32_t is_out_of_bounds : 1 = 0;
    uint32_t is_zero_divisor : 1 = 0;
  };

  std::vector<Entry> expressions_;    // By ExprId.
  std::vector<bool> is_unreachable_;  // By StmtId.
  std::vector<bool> is_endless_;      // By StmtId.
  std::vector<simplify::Facts> ranges_;
};

}  // namespace sheen::analysis
