#include <algorithm>
#include <array>

#include "src/analysis/state/syntax.h"
#include "src/fold/interpreter/interpreter.h"
#include "src/intrinsics/overload.h"

namespace sheen::fold {
namespace {

// A step is a statement, an expression, or a part of a composite that is copied.
constexpr uint64_t kStepsPerCall = 1 << 18;
constexpr uint64_t kStepsPerModule = 1 << 21;
constexpr uint64_t kStepsPerExpression = 64;
// Of statements within statements, through calls too. It bounds the stack.
constexpr uint32_t kMostDepth = 128;

}  // namespace

Interpreter::Interpreter(const sem::Program& program, Arena& arena)
    : program_(program),
      syntax_(program.tree.expressions),
      arena_(arena),
      eval_(arena, resolver::ConstEval::Semantics::kRuntime),
      module_steps_(kStepsPerModule + kStepsPerExpression * syntax_.size()) {}

sem::Constant Interpreter::Call(const sem::Function& function,
                                std::span<const sem::Constant> arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) Bind(*function.parameters[i], arguments[i]);
  return Start(*function.node().body) == Flow::kReturn ? result_ : sem::Constant();
}

void Interpreter::Bind(const sem::Variable& variable, sem::Constant value) {
  variables_.resize(program_.declarations.size());
  Cell& cell = variables_[variable.id().index()];
  cell.value = value;
  if (variable.Is(ast::VariableKind::kVar) && cell.path == nullptr) {
    cell.path = arena_.New<Path>(nullptr, variable.id().index());
  }
}

Interpreter::Flow Interpreter::Start(const ast::Stmt& statement) {
  expressions_.resize(syntax_.size());
  variables_.resize(program_.declarations.size());
  const uint64_t granted = steps_ = std::min(kStepsPerCall, module_steps_);
  const Flow flow = Execute(statement);
  module_steps_ -= granted - steps_;
  exhaustions_ += steps_ == 0 && granted < kStepsPerCall ? 1 : 0;
  return flow;
}

bool Interpreter::Spend(uint64_t steps) {
  steps_ -= std::min(steps, steps_);
  return steps_ > 0;
}

Interpreter::Flow Interpreter::Execute(const ast::Stmt& statement) {
  if (depth_ == kMostDepth || !Spend(1)) return Flow::kFailure;
  ++depth_;
  const Flow flow = Dispatch(statement);
  --depth_;
  return flow;
}

Interpreter::Flow Interpreter::Dispatch(const ast::Stmt& statement) {
  const auto next_if = [](bool succeeded) { return succeeded ? Flow::kNext : Flow::kFailure; };
  switch (statement.kind) {
    using enum ast::StmtKind;
    case kBlock:
      for (const ast::Stmt* inner : statement.As<ast::Block>().statements) {
        if (const Flow flow = Execute(*inner); flow != Flow::kNext) return flow;
      }
      return Flow::kNext;
    case kDeclare:
      return next_if(Declare(*statement.As<ast::DeclareStmt>().variable));
    case kAssign:
      return next_if(Assign(statement.As<ast::AssignStmt>()));
    case kIncrement: {
      const auto& increment = statement.As<ast::IncrementStmt>();
      if (!Run(increment.target)) return Flow::kFailure;
      const Path& path = *(*this)[increment.target].path;
      const sem::Constant old = Load(path);
      return next_if(
          Update(path, old, increment, sem::Constant::FromScalar(old.type(), sem::Scalar::Int(1))));
    }
    case kCall:
      return next_if(Run(statement.As<ast::CallStmt>().call));
    case kIf:
      return ExecuteIf(statement.As<ast::IfStmt>());
    case kSwitch:
      return ExecuteSwitch(statement.As<ast::SwitchStmt>());
    case kLoop:
    case kFor:
    case kWhile:
      return ExecuteLoop(statement);
    case kBreak:
      return Flow::kBreak;
    case kContinue:
      return Flow::kContinue;
    case kBreakIf: {
      const sem::Constant truth = Evaluate(statement.As<ast::BreakIfStmt>().condition);
      return truth && truth.scalar().as_bool() ? Flow::kBreak : next_if(static_cast<bool>(truth));
    }
    case kReturn:
      if (const ast::ExprId value = statement.As<ast::ReturnStmt>().value) {
        result_ = Evaluate(value);
        if (!result_) return Flow::kFailure;
      }
      return Flow::kReturn;
    case kConstAssert:
      return Flow::kNext;
    case kDiscard:
    case kError:
      break;
  }
  return Flow::kFailure;
}

Interpreter::Flow Interpreter::ExecuteIf(const ast::IfStmt& statement) {
  for (const ast::IfClause& clause : statement.clauses) {
    const sem::Constant truth = Evaluate(clause.condition);
    if (!truth) return Flow::kFailure;
    if (truth.scalar().as_bool()) return Execute(*clause.body);
  }
  return statement.otherwise != nullptr ? Execute(*statement.otherwise) : Flow::kNext;
}

Interpreter::Flow Interpreter::ExecuteSwitch(const ast::SwitchStmt& statement) {
  const sem::Constant value = Evaluate(statement.selector);
  if (!value) return Flow::kFailure;
  const ast::Block* match = nullptr;
  const ast::Block* fallback = nullptr;
  for (const ast::SwitchClause& clause : statement.clauses) {
    if (!Spend(clause.selectors.size())) return Flow::kFailure;
    for (const ast::CaseSelector& selector : clause.selectors) {
      if (!selector.value) {
        fallback = clause.body;
      } else if (program_[selector.value].value().scalar() == value.scalar()) {
        match = clause.body;
      }
    }
  }
  if (match == nullptr) match = fallback;
  const Flow flow = match != nullptr ? Execute(*match) : Flow::kFailure;
  return flow == Flow::kBreak ? Flow::kNext : flow;
}

Interpreter::Flow Interpreter::ExecuteLoop(const ast::Stmt& statement) {
  const ast::LoopParts loop = ast::LoopParts::Of(statement);
  Flow flow = loop.initializer != nullptr ? Execute(*loop.initializer) : Flow::kNext;
  while (flow == Flow::kNext) {
    if (loop.condition) {
      const sem::Constant truth = Evaluate(loop.condition);
      if (!truth) return Flow::kFailure;
      if (!truth.scalar().as_bool()) break;
    }
    flow = Execute(*loop.body);
    if (flow == Flow::kContinue) flow = Flow::kNext;
    if (flow == Flow::kNext && loop.step != nullptr) flow = Execute(*loop.step);
  }
  return flow == Flow::kBreak ? Flow::kNext : flow;
}

bool Interpreter::Declare(const ast::Variable& node) {
  const sem::Variable& variable = program_[node];
  if (node.initializer && !Run(node.initializer)) return false;
  if (variable.type->is_pointer()) {
    variables_[node.id.index()] = (*this)[node.initializer];
  } else {
    Bind(variable,
         node.initializer ? (*this)[node.initializer].value : sem::Constant::Zero(variable.type));
  }
  return true;
}

bool Interpreter::Assign(const ast::AssignStmt& statement) {
  if (!statement.target) return Run(statement.value);
  if (!Run(statement.target)) return false;
  const Path& path = *(*this)[statement.target].path;
  const sem::Constant old = Load(path);
  const sem::Constant value = Evaluate(statement.value);
  return value && (statement.op ? Update(path, old, statement, value) : Store(path, value));
}

bool Interpreter::Update(const Path& path, sem::Constant old, const ast::Stmt& statement,
                         sem::Constant operand) {
  const sem::Constant value = intrinsics::GetOverload(program_.OverloadOf(statement))
                                  .Evaluate(eval_, old.type(), std::array{old, operand});
  return value && Store(path, value);
}

}  // namespace sheen::fold
