#include "src/analysis/lint/suspects.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "src/analysis/lint/rough_values.h"
#include "src/analysis/state/syntax.h"

namespace sheen::analysis {
namespace {

bool HasIntegerLanes(const sem::Type* type) {
  return sem::IsInteger(type->scalar) && type->has_lanes();
}

// An empty block, or one that only leaves, as in `if i >= 64u { return; }`, is a precaution.
bool IsPrecaution(const ast::Block& block) {
  if (block.statements.size() != 1) return block.statements.empty();
  const ast::Stmt& only = *block.statements[0];
  if (const auto* exit = only.TryAs<ast::ReturnStmt>()) return !exit->value;
  return only.kind == ast::StmtKind::kBreak || only.kind == ast::StmtKind::kContinue;
}

class SuspectFinder {
 public:
  explicit SuspectFinder(const sem::Program& program)
      : program_(program), syntax_(program.tree.expressions), values_(program) {}

  std::vector<Suspect> Run() {
    for (const sem::Function* function : std::views::reverse(program_.functions)) {
      function_ = function;
      uses_ = function->integer_uses;
      calls_ = function->user_calls;
      values_.StartFunction(*function);
      WalkBlock(*function->node().body);
    }
    return std::move(suspects_);
  }

 private:
  using Kind = Suspect::Kind;

  // Each Walk function returns whether control can reach the end of its statement.
  bool WalkBlock(const ast::Block& block) {
    for (size_t i = 0; i < block.statements.size(); ++i) {
      const uint32_t turned_off = turned_off_;
      if (Walk(*block.statements[i])) continue;
      const auto rest = block.statements.subspan(i + 1);
      const auto next = std::ranges::find_if_not(rest, &ast::Stmt::Is<ast::ConstAssertStmt>);
      if (next != rest.end() && turned_off == turned_off_) {
        suspects_.push_back({Kind::kCodeAfterExit,
                             function_,
                             {},
                             *next,
                             block.statements[i],
                             {block.span.begin, (*next)->span.begin + 1}});
      }
      return false;
    }
    return true;
  }

  bool Walk(const ast::Stmt& statement) {
    switch (statement.kind) {
      using enum ast::StmtKind;
      case kBlock:
        return WalkBlock(statement.As<ast::Block>());
      case kDeclare:
        Declare(*statement.As<ast::DeclareStmt>().variable);
        return true;
      case kAssign:
        Assign(statement.As<ast::AssignStmt>());
        return true;
      case kIncrement:
        Scan(statement.As<ast::IncrementStmt>().target);
        values_.Forget(*program_[statement.As<ast::IncrementStmt>().target].root());
        return true;
      case kCall:
        Scan(statement.As<ast::CallStmt>().call);
        return true;
      case kIf:
        return WalkIf(statement.As<ast::IfStmt>());
      case kSwitch:
        return WalkSwitch(statement.As<ast::SwitchStmt>());
      case kLoop:
      case kFor:
      case kWhile:
        return WalkLoop(statement);
      case kBreakIf:
        Scan(statement.As<ast::BreakIfStmt>().condition);
        has_break_ |= CanBe(statement.As<ast::BreakIfStmt>().condition, true);
        return true;
      case kBreak:
      case kContinue:
        (statement.kind == kBreak ? has_break_ : has_continue_) = true;
        return false;
      case kReturn:
        if (const ast::ExprId value = statement.As<ast::ReturnStmt>().value) Scan(value);
        ++returns_;
        return false;
      case kDiscard:  // It ends a loop on some devices, but what follows it may run.
        ++returns_;
        return true;
      default:
        return true;
    }
  }

  // Looks at the indices, divisions, comparisons and calls that the resolver noted in a tree. It
  // drops earlier notes, which are in code that was skipped.
  void Scan(ast::ExprId root) {
    const ast::ExprRange tree = syntax_.Subtree(root);
    for (; !uses_.empty() && uses_[0] <= root; uses_ = uses_.subspan(1)) {
      if (tree.contains(uses_[0])) ScanUse(uses_[0]);
    }
    for (; !calls_.empty() && calls_[0] <= root; calls_ = calls_.subspan(1)) {
      if (tree.contains(calls_[0])) ScanCall(calls_[0]);
    }
  }

  void ScanUse(ast::ExprId id) {
    const ast::ExprId right = ast::Expressions::right(id);
    if (syntax_[id].kind == ast::ExprKind::kIndex) {
      if (program_[right].has_value()) return;
      const sem::Type* base = WithoutPointer(program_[syntax_.left(id)].type);
      const RoughRange index = values_.RangeOf(right);
      const bool is_beyond = base->count > 0 ? index.min >= base->count : index.reaches_length;
      if (is_beyond || index.max < 0) suspects_.push_back({Kind::kIndex, function_, id});
    } else if (!ast::IsComparison(syntax_[id].op())) {
      ScanDivisor(right);
    } else if (ResultFixedByType(program_, id)) {
      const ast::ExprId literal = program_[right].has_value() ? right : syntax_.left(id);
      suspects_.push_back(
          {Kind::kComparison, function_, id, nullptr, nullptr, syntax_[literal].span});
    }
  }

  void ScanDivisor(ast::ExprId divisor) {
    if (!program_[divisor].has_value() && values_.RangeOf(divisor).is_zero()) {
      suspects_.push_back({Kind::kDivisor, function_, divisor});
    }
  }

  void ScanCall(ast::ExprId call) {
    const sem::Function& callee = *program_.CalledFunction(call);
    const std::span<const ast::ExprId> arguments = syntax_.arguments(call);
    for (size_t i = 0; i < arguments.size(); ++i) {
      const sem::Expr& argument = program_[arguments[i]];
      if (argument.type->is_pointer()) {
        values_.Forget(*argument.root());
      } else if (HasIntegerLanes(argument.type)) {
        values_.PassArgument(*callee.parameters[i], values_.RangeOf(arguments[i]));
      }
    }
  }

  void Declare(const ast::Variable& node) {
    if (node.variable_kind == ast::VariableKind::kConst) return;
    if (node.initializer) Scan(node.initializer);
    const sem::Variable& variable = program_[node];
    if (HasIntegerLanes(variable.type)) values_.Declare(variable, InitialRange(node));
  }

  RoughRange InitialRange(const ast::Variable& node) {
    return node.initializer ? values_.RangeOf(node.initializer) : RoughRange();
  }

  void Assign(const ast::AssignStmt& statement) {
    if (statement.target) Scan(statement.target);
    Scan(statement.value);
    if (!statement.target) return;
    const sem::Expr& target = program_[statement.target];
    if (statement.op && IsIntegerDivision(*statement.op, target.type)) ScanDivisor(statement.value);
    if (!target.type->is_integer_scalar() ||
        syntax_[statement.target].kind != ast::ExprKind::kName) {
      return values_.Forget(*target.root());
    }
    RoughRange range = values_.RangeOf(statement.value);
    if (statement.op) {
      range =
          RoughResult(*statement.op, target.type->scalar, values_.RangeOf(statement.target), range);
    }
    values_.Assign(*target.root(), range);
  }

  bool CanBe(ast::ExprId condition, bool truth) {
    const size_t mark = values_.Mark();
    const Possibility possibility = values_.Assume(condition, truth);
    values_.RollBack(mark);
    return possibility == Possibility::kPossible;
  }

  // `body` may be null, for an `else` that is left out. `chooser` is its condition or selector.
  bool WalkBranch(const ast::Stmt& parent, ast::ExprId chooser, const ast::Block* body,
                  Possibility possibility) {
    if (possibility == Possibility::kPossible) return body == nullptr || WalkBlock(*body);
    if (possibility == Possibility::kImpossible && body != nullptr && !IsPrecaution(*body)) {
      suspects_.push_back({Kind::kBranch,
                           function_,
                           chooser,
                           body,
                           &parent,
                           {function_->node().span.begin + 1, body->span.begin}});
    } else {
      ++turned_off_;
    }
    return false;
  }

  bool WalkIf(const ast::IfStmt& statement) {
    // The conditions of the clauses before the first that goes on stay false afterwards.
    size_t kept = values_.Mark();
    bool goes_on = false;
    for (const ast::IfClause& clause : statement.clauses) {
      Scan(clause.condition);
      const size_t mark = values_.Mark();
      goes_on |= WalkBranch(statement, clause.condition, clause.body,
                            values_.Assume(clause.condition, true));
      values_.RollBack(mark);
      const Possibility rest = values_.Assume(clause.condition, false);
      if (!goes_on) kept = values_.Mark();
      const bool is_last = &clause == &statement.clauses.back();
      if (rest == Possibility::kPossible && !is_last) continue;
      const ast::Block* next = is_last ? statement.otherwise : (&clause + 1)->body;
      goes_on |= WalkBranch(statement, clause.condition, next, rest);
      break;
    }
    values_.RollBack(kept);
    return goes_on;
  }

  bool WalkSwitch(const ast::SwitchStmt& statement) {
    Scan(statement.selector);
    const RoughRange range = values_.RangeOf(statement.selector);
    const bool outer_break = std::exchange(has_break_, false);
    bool goes_on = false;
    for (const ast::SwitchClause& clause : statement.clauses) {
      Possibility possibility = range.is_from_setting || range.is_constant()
                                    ? Possibility::kTurnedOffBySetting
                                    : Possibility::kImpossible;
      for (const ast::CaseSelector& selector : clause.selectors) {
        const RoughRange value = selector.value ? values_.RangeOf(selector.value) : range;
        if (value.max >= range.min && value.min <= range.max) {
          possibility = Possibility::kPossible;
          break;
        }
        if (value.is_from_setting) possibility = Possibility::kTurnedOffBySetting;
      }
      const size_t mark = values_.Mark();
      goes_on |= WalkBranch(statement, statement.selector, clause.body, possibility);
      values_.RollBack(mark);
    }
    return std::exchange(has_break_, outer_break) || goes_on;
  }

  // The amount that a statement adds to its target, if it is a constant.
  std::optional<int64_t> AmountAddedBy(const ast::Stmt& update) const {
    if (const auto* increment = update.TryAs<ast::IncrementStmt>()) {
      return increment->op == ast::Operator::kAdd ? 1 : -1;
    }
    const auto* assign = update.TryAs<ast::AssignStmt>();
    if (assign == nullptr ||
        (assign->op != ast::Operator::kAdd && assign->op != ast::Operator::kSubtract)) {
      return std::nullopt;
    }
    const sem::Constant amount = program_[assign->value].value();
    if (!amount || !amount.type()->is_integer_scalar()) return std::nullopt;
    return amount.scalar().as_int() * (assign->op == ast::Operator::kAdd ? 1 : -1);
  }

  // Gives the variable that a `for` declares and updates its range for all iterations. Returns
  // whether the update may leave it unchanged, or step over the value at which the loop ends.
  bool StartCounter(const ast::LoopParts& loop) {
    const auto* declare = loop.initializer->TryAs<ast::DeclareStmt>();
    const ast::ExprId target = loop.step != nullptr ? TargetOf(*loop.step) : ast::ExprId();
    if (declare == nullptr || !target) return false;
    const sem::Variable& counter = program_[*declare->variable];
    if (program_[target].root() != &counter || !counter.type->is_integer_scalar()) return false;
    const RoughRange start = InitialRange(*declare->variable);
    const std::optional<int64_t> amount = AmountAddedBy(*loop.step);
    if (!amount) {
      const auto op = loop.step->As<ast::AssignStmt>().op;
      return start.is_zero() && (op == ast::Operator::kMultiply || op == ast::Operator::kShiftLeft);
    }
    RoughRange range = RoughRange::Any(counter.type->scalar);
    (*amount > 0 ? range.min : range.max) = *amount > 0 ? start.min : start.max;
    range.is_from_setting = start.is_from_setting;
    values_.DeclareCounter(counter, range);
    if (*amount == 0 || !loop.condition) return true;
    const ast::Expr& test = syntax_[syntax_.WithoutParentheses(loop.condition)];
    return *amount != 1 && *amount != -1 && test.kind == ast::ExprKind::kBinary &&
           test.op() == ast::Operator::kNotEqual;
  }

  bool WalkLoop(const ast::Stmt& statement) {
    const ast::LoopParts loop = ast::LoopParts::Of(statement);
    if (loop.initializer != nullptr) Walk(*loop.initializer);
    const bool has_odd_step = loop.initializer != nullptr && StartCounter(loop);
    const size_t mark = values_.Mark();
    const uint32_t outer_loop = values_.EnterLoop();
    const bool outer_break = std::exchange(has_break_, false);
    const bool outer_continue = std::exchange(has_continue_, false);
    const uint32_t returns = returns_;

    Possibility entry = Possibility::kPossible;
    if (loop.condition) {
      Scan(loop.condition);
      entry = values_.Assume(loop.condition, true);
    }
    const bool repeats = WalkBranch(statement, loop.condition, loop.body, entry) || has_continue_;
    if (repeats && loop.step != nullptr) Walk(*loop.step);
    values_.RollBack(mark);
    const bool test_can_fail =
        loop.condition && values_.Assume(loop.condition, false) == Possibility::kPossible;
    if (has_break_) values_.RollBack(mark);
    if (repeats && !has_break_ && returns == returns_ &&
        (!test_can_fail || has_odd_step || !values_.MayChangeInLoop(loop.condition))) {
      suspects_.push_back({Kind::kLoop, function_, {}, &statement});
    }

    values_.LeaveLoop(outer_loop);
    has_continue_ = outer_continue;
    // WGSL asks for a `return` after `while true`, even if nothing can reach it.
    if (loop.condition && !test_can_fail) ++turned_off_;
    return std::exchange(has_break_, outer_break) || test_can_fail;
  }

  const sem::Program& program_;
  const ast::Expressions& syntax_;
  RoughValues values_;
  std::vector<Suspect> suspects_;

  const sem::Function* function_ = nullptr;
  std::span<const ast::ExprId> uses_;   // The function's integer uses that are still to come.
  std::span<const ast::ExprId> calls_;  // Its calls likewise.
  bool has_break_ = false;              // In the innermost loop or `switch` so far.
  bool has_continue_ = false;
  uint32_t returns_ = 0;     // And discards.
  uint32_t turned_off_ = 0;  // How many paths were skipped that deserve no warning.
};

}  // namespace

std::vector<Suspect> FindSuspects(const sem::Program& program) {
  return program.functions.empty() ? std::vector<Suspect>() : SuspectFinder(program).Run();
}

std::optional<bool> ResultFixedByType(const sem::Program& program, ast::ExprId comparison) {
  const ast::Expressions& syntax = program.tree.expressions;
  ast::Operator op = syntax[comparison].op();
  if (op == ast::Operator::kEqual || op == ast::Operator::kNotEqual) return std::nullopt;
  ast::ExprId limit = ast::Expressions::right(comparison);
  if (!program[limit].has_value()) {
    limit = syntax.left(comparison);
    op = Mirrored(op);
  }
  const sem::Constant value = program[limit].value();
  if (!value) return std::nullopt;
  const RoughRange any = RoughRange::Any(value.type()->scalar);
  const bool tests_least = op == ast::Operator::kLess || op == ast::Operator::kGreaterEqual;
  for (uint32_t lane = 0; lane < value.type()->rows; ++lane) {
    if (value.lane(lane).as_int() != (tests_least ? any.min : any.max)) return std::nullopt;
  }
  if (NamesDeclaration(program, limit)) return std::nullopt;
  return op == ast::Operator::kGreaterEqual || op == ast::Operator::kLessEqual;
}

}  // namespace sheen::analysis
