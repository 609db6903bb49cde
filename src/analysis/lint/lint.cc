#include "src/analysis/lint/lint.h"

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "src/analysis/analyze.h"
#include "src/analysis/lint/suspects.h"
#include "src/ast/walk.h"

namespace sheen::analysis {
namespace {

// Asks the facts about each suspect, and words the warning if they confirm it.
class FaultReporter {
 public:
  FaultReporter(const sem::Program& program, const FactTable& facts, diag::List& diagnostics)
      : program_(program),
        syntax_(program.tree.expressions),
        facts_(facts),
        diagnostics_(diagnostics) {}

  void Report(std::span<const Suspect> suspects) {
    for (const Suspect& suspect : suspects) {
      switch (suspect.kind) {
        using enum Suspect::Kind;
        case kIndex:
          ReportIndex(suspect.expression);
          break;
        case kDivisor:
          ReportDivisor(suspect.expression);
          break;
        case kComparison:
          comparisons_.insert(suspect.expression);
          break;
        case kLoop:
          ReportLoop(*suspect.statement);
          break;
        case kCodeAfterExit:
        case kBranch:
          ReportUnreachable(suspect);
      }
    }
    for (const ast::ExprId comparison : comparisons_) ReportComparison(comparison);
  }

 private:
  std::string_view Quote(ast::ExprId id) const { return Quotable(program_.tree.Text(id)); }

  void ReportIndex(ast::ExprId access) {
    if (!facts_.IsOutOfBounds(access)) return;
    const ast::ExprId base = syntax_.left(access);
    const ast::ExprId index = ast::Expressions::right(access);
    const sem::Type* type = WithoutPointer(program_[base].type);
    const std::optional<simplify::Facts> range = facts_.RangeOf(index);
    std::string why;
    if (range && range->integer.max < 0) {
      why = "it is negative";
    } else if (type->count == 0) {
      why = Format("it is at least the length of '$0'", Quote(base));
    } else {
      const std::string_view part = type->is_matrix() ? "column" : "component";
      const simplify::IntFacts& bounds = range->integer;
      why =
          Format("it is $0$1, and '$2' has $3", bounds.is_constant() ? "" : "at least ", bounds.min,
                 Quote(base), CountOf(type->count, type->is_array() ? "element" : part));
    }
    diagnostics_.Warn("index-out-of-bounds"_code, syntax_[index].span,
                      "this index is always out of bounds: $0", why);
  }

  void ReportDivisor(ast::ExprId divisor) {
    if (!facts_.IsZeroDivisor(divisor)) return;
    diagnostics_.Warn("zero-divisor"_code, syntax_[divisor].span, "this divisor is always zero")
        .AddNote(std::nullopt, "at run time, 'x / 0' gives 'x' and 'x % 0' gives 0");
  }

  // As in "always true: no 'u32' is less than 0".
  std::string ExplainComparison(ast::ExprId comparison) const {
    const ast::ExprId right = ast::Expressions::right(comparison);
    const sem::Constant limit =
        program_[program_[right].has_value() ? right : syntax_.left(comparison)].value();
    const int64_t value = limit.lane(0).as_int();
    return Format("always $0: no '$1' is $2 than $3",
                  *ResultFixedByType(program_, comparison) ? "true" : "false", limit.type()->scalar,
                  value <= 0 ? "less" : "greater", value);
  }

  void ReportComparison(ast::ExprId comparison) {
    if (!facts_.IsEvaluated(comparison)) return;
    diagnostics_.Warn("constant-comparison"_code, syntax_[comparison].span, "this comparison is $0",
                      ExplainComparison(comparison));
  }

  void ReportLoop(const ast::Stmt& loop) {
    if (!facts_.IsEndless(loop)) return;
    const ast::LoopParts parts = ast::LoopParts::Of(loop);
    diag::Diagnostic& warning =
        diagnostics_.Warn("endless-loop"_code, {loop.span.begin, parts.body->span.begin + 1},
                          "this loop cannot end once it starts");
    if (!parts.condition) {
      warning.AddNote(std::nullopt, "no 'break' or 'return' in it can run");
      return;
    }
    const ast::ExprId test = syntax_.WithoutParentheses(parts.condition);
    warning.AddNote(syntax_[test].span, "its condition $0",
                    comparisons_.erase(test) > 0 ? "is " + ExplainComparison(test) : "stays true");
  }

  void ReportUnreachable(const Suspect& suspect) {
    if (facts_.IsReachable(*suspect.statement) || !facts_.IsReachable(*suspect.cause)) return;
    if (suspect.expression && !facts_.IsEvaluated(suspect.expression)) return;
    const auto* block = suspect.statement->TryAs<ast::Block>();
    const ast::Stmt& first = suspect.expression ? *block->statements[0] : *suspect.statement;
    diag::Diagnostic& warning =
        diagnostics_.Warn("unreachable-code"_code, first.span, "this code can never run");
    if (suspect.expression) {
      warning.AddNote(syntax_[suspect.expression].span, "this expression rules it out");
    } else {
      warning.AddNote(suspect.cause->span, "control never gets past this statement");
    }
  }

  const sem::Program& program_;
  const ast::Expressions& syntax_;
  const FactTable& facts_;
  diag::List& diagnostics_;
  // These wait, since one that makes a loop endless becomes a note on that loop.
  std::set<ast::ExprId> comparisons_;
};

}  // namespace

void WarnOfFaults(const sem::Program& program, absl::FunctionRef<bool(Span)> is_conditional,
                  diag::List& diagnostics) {
  std::vector<Suspect> suspects = FindSuspects(program);
  std::erase_if(suspects, [&](const Suspect& suspect) {
    return suspect.context.length() > 0 && is_conditional(suspect.context);
  });
  if (suspects.empty()) return;
  std::set<const sem::Function*> functions;
  for (const Suspect& suspect : suspects) functions.insert(suspect.function);
  const FactTable facts = FindFaults(
      program, [&](const sem::Function& function) { return functions.contains(&function); });
  FaultReporter(program, facts, diagnostics).Report(suspects);
}

}  // namespace sheen::analysis
