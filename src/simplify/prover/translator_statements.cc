#include <array>
#include <utility>

#include "src/ast/walk.h"
#include "src/base/format.h"
#include "src/simplify/prover/translator.h"

namespace sheen::simplify {

// The caller's runs go on whatever happens in the callee. Any that were given up there have an
// unknown result in the end, so their state no longer matters.
ValueId Translator::Call(const sem::Function& callee, std::span<const Meaning> arguments) {
  Runs returns;
  if (now_) {
    for (size_t i = 0; i < arguments.size(); ++i) names_[callee.parameters[i]->id()] = arguments[i];
    Spend(now_.memory.size());
    Runs caller = now_;
    const ValueId outer_condition =
        std::exchange(call_condition_, problem_.And(call_condition_, now_.condition));
    const sem::Function* const outer_function = std::exchange(function_, &callee);
    Runs* const outer_returns = std::exchange(returns_, &returns);
    now_.condition = problem_.Truth(true);
    Execute(*callee.node().body);
    Merge(returns, std::move(now_));
    call_condition_ = outer_condition;
    function_ = outer_function;
    returns_ = outer_returns;
    now_ = std::move(caller);
  }
  if (returns) {
    for (auto& [variable, value] : now_.memory) value = returns.memory[variable];
  }
  if (callee.type == nullptr) return {};
  return returns ? returns.memory[callee.id()]
                 : problem_.AddConstant(sem::Constant::Zero(callee.type));
}

Translator::Runs Translator::SplitOff(ValueId condition) {
  if (!now_) return {};
  const auto where = [&](ValueId test) {
    const ValueId both = problem_.And(now_.condition, test);
    return both == problem_.Truth(false) ? ValueId() : both;
  };
  Runs part = {where(condition)};
  if (part) part.memory = now_.memory;
  Spend(part.memory.size());
  now_.condition = where(problem_.Not(condition));
  return part;
}

// A variable that only one side has is out of scope.
void Translator::Merge(Runs& into, Runs more) {
  if (!more) return;
  if (!into) {
    into = std::move(more);
    return;
  }
  Spend(into.memory.size());
  for (auto& [variable, value] : into.memory) {
    const auto other = more.memory.find(variable);
    if (other != more.memory.end()) value = Choose(into.condition, value, other->second);
  }
  into.condition = problem_.Or(into.condition, more.condition);
}

void Translator::ExecuteKind(const ast::Stmt& statement) {
  const auto leave_for = [&](Runs& target) {
    Merge(target, now_);
    now_.condition = {};
  };
  switch (statement.kind) {
    using enum ast::StmtKind;
    case kBlock:
      for (const ast::Stmt* inner : statement.As<ast::Block>().statements) {
        if (now_) Execute(*inner);
      }
      return;
    case kDeclare:
      return Declare(*statement.As<ast::DeclareStmt>().variable);
    case kAssign:
      return Update(statement, statement.As<ast::AssignStmt>().op,
                    statement.As<ast::AssignStmt>().value);
    case kIncrement:
      return Update(statement, statement.As<ast::IncrementStmt>().op, {});
    case kCall:
      Evaluate(*module_, statement.As<ast::CallStmt>().call);
      return;
    case kIf:
      return ExecuteIf(statement.As<ast::IfStmt>());
    case kSwitch:
      return ExecuteSwitch(statement.As<ast::SwitchStmt>());
    case kLoop:
    case kFor:
    case kWhile:
      return ExecuteLoop(statement);
    case kBreak:
      return leave_for(*breaks_);
    case kContinue:
      return leave_for(*continues_);
    case kBreakIf:
      return Merge(*breaks_,
                   SplitOff(Evaluate(*module_, statement.As<ast::BreakIfStmt>().condition).value));
    case kReturn:
      if (const ast::ExprId result = statement.As<ast::ReturnStmt>().value) {
        const ValueId value = Evaluate(*module_, result).value;
        now_.memory[function_->id()] = value;
      }
      return leave_for(*returns_);
    case kDiscard:  // The invocation goes on as a helper.
    case kConstAssert:
    case kError:
      return;
  }
}

void Translator::Declare(const ast::Variable& node) {
  if (node.variable_kind == ast::VariableKind::kConst) return;
  Meaning meaning = node.initializer
                        ? Evaluate(*module_, node.initializer)
                        : Meaning{problem_.AddConstant(sem::Constant::Zero((*module_)[node].type))};
  if (node.variable_kind == ast::VariableKind::kVar) {
    now_.memory[node.id] = meaning.value;
  } else {
    names_[node.id] = std::move(meaning);
  }
}

// `target = operand`, or with an operator `target op= operand`, where no operand stands for 1.
void Translator::Update(const ast::Stmt& statement, std::optional<ast::Operator> op,
                        ast::ExprId operand) {
  const ast::ExprId target = TargetOf(statement);
  const Place place = target ? Evaluate(*module_, target).place : Place();
  if (!op) return Store(place, Evaluate(*module_, operand).value);
  const sem::Type* type = (*module_)[target].type;
  const ValueId before = Load(place, type);
  const std::array operands = {
      before, operand ? Evaluate(*module_, operand).value : problem_.Number(type, 1)};
  Store(place, problem_.Add({ToOp(*op), module_->OverloadOf(statement), 0, type, operands}));
}

void Translator::ExecuteIf(const ast::IfStmt& statement) {
  Runs end;
  for (const ast::IfClause& clause : statement.clauses) {
    if (!now_) break;
    Runs taken = SplitOff(Evaluate(*module_, clause.condition).value);
    std::swap(now_, taken);
    Execute(*clause.body);
    Merge(end, std::exchange(now_, std::move(taken)));
  }
  if (statement.otherwise != nullptr) Execute(*statement.otherwise);
  Merge(end, now_);
  if (end) now_ = std::move(end);
}

void Translator::ExecuteSwitch(const ast::SwitchStmt& statement) {
  const ValueId selector = Evaluate(*module_, statement.selector).value;
  Runs end;
  Runs* const outer_breaks = std::exchange(breaks_, &end);
  const ast::Block* otherwise = nullptr;
  for (const ast::SwitchClause& clause : statement.clauses) {
    ValueId matches = problem_.Truth(false);
    for (const ast::CaseSelector& option : clause.selectors) {
      if (!option.value) otherwise = clause.body;
      if (otherwise == clause.body) continue;
      const ValueId value = problem_.AddConstant((*module_)[option.value].value());
      matches = problem_.Or(matches, problem_.Add(Op::kEqual, {selector, value}));
    }
    Spend(clause.selectors.size());
    if (otherwise == clause.body) continue;
    Runs taken = SplitOff(matches);
    std::swap(now_, taken);
    Execute(*clause.body);
    Merge(end, std::exchange(now_, std::move(taken)));
  }
  Execute(*otherwise);
  breaks_ = outer_breaks;
  Merge(end, now_);
  if (end) now_ = std::move(end);
}

void Translator::ExecuteLoop(const ast::Stmt& statement) {
  // Of iterations that some runs make and others do not.
  constexpr uint32_t kMostUncertain = 64;
  const ast::LoopParts loop = ast::LoopParts::Of(statement);
  if (loop.initializer != nullptr) Execute(*loop.initializer);
  Runs end;
  Runs next;
  const auto outer = std::pair(std::exchange(breaks_, &end), std::exchange(continues_, &next));
  for (uint32_t uncertain = 0; now_;) {
    const ValueId at_start = now_.condition;
    if (loop.condition) {
      Merge(end, SplitOff(problem_.Not(Evaluate(*module_, loop.condition).value)));
    }
    if (uncertain == kMostUncertain) {
      GiveUp(Format("a loop in '$0' may run more than $1 times", function_->name(), uncertain));
    }
    Execute(*loop.body);
    Merge(now_, std::exchange(next, {}));
    if (loop.step != nullptr) Execute(*loop.step);
    if (now_.condition != at_start) ++uncertain;
  }
  std::tie(breaks_, continues_) = outer;
  if (end) now_ = std::move(end);
}

}  // namespace sheen::simplify
