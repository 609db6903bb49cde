#include "src/fold/statements/body_folder.h"

#include <algorithm>
#include <array>

#include "src/analysis/state/inputs.h"
#include "src/base/scratch_list.h"

namespace sheen::fold {

using ast::ExprId;

BodyFolder::Result BodyFolder::Run(const sem::Function& function, bool finite_math) {
  context_.stores.Find(function);
  invariants_.StartFunction();
  endless_loops_.clear();
  for (uint32_t attempt = 0;; attempt = std::min(attempt + 1, Invariants::kLastAttempt)) {
    const size_t endless_before = endless_loops_.size();
    invariants_.StartAttempt(attempt);
    keeps_branches_ = attempt == Invariants::kLastAttempt && endless_before > 0;
    Attempt(function, finite_math);
    if (!invariants_.need_another_attempt() && endless_loops_.size() == endless_before) {
      return result_;
    }
    context_.draft.patch.Restore(function.node().expressions);
  }
}

void BodyFolder::Attempt(const sem::Function& function, bool finite_math) {
  context_.simplifier.Reset(finite_math);
  context_.memory.Reset();
  expressions_.Reset();
  result_ = {};
  returns_ = 0;
  is_reachable_ = true;
  // What one function assumes of its floats must not change another.
  summarises_result_ = !finite_math && function.type != nullptr && function.type->is_scalar();

  DeclareUnwrittenPrivates(function);
  const size_t scope = context_.scope.Open();
  for (const sem::Variable* parameter : function.parameters) {
    context_.scope.Declare(*parameter);
    const ValueId value = analysis::InputValue(context_, function, *parameter);
    context_.memory.Declare(*parameter, value);
    if (parameter->root == nullptr) expressions_.rewriter().builder().AddSource(value, *parameter);
  }
  result_.body = FoldStatements(*function.node().body);
  result_.summary = expressions_.summary();
  context_.scope.Close(scope);
}

void BodyFolder::DeclareUnwrittenPrivates(const sem::Function& function) {
  for (const sem::Use& use : context_.program.UsesOf(function.id())) {
    const sem::Decl& global = context_.program[use.decl];
    if (const sem::Constant value = context_.usage.ConstantIn(global)) {
      context_.memory.DeclareConstant(*global.TryAs<sem::Variable>(),
                                      context_.simplifier.Constant(value));
    }
  }
}

const ast::Block* BodyFolder::FoldBlock(const ast::Block& block) {
  const size_t scope = context_.scope.Open();
  const ast::Block* folded = FoldStatements(block);
  context_.scope.Close(scope);
  return folded;
}

const ast::Block* BodyFolder::FoldStatements(const ast::Block& block) {
  ScratchList<const ast::Stmt*> kept(statements_);
  for (const ast::Stmt* statement : block.statements) {
    if (!is_reachable_) {
      ++result_.statistics.statements;
    } else if (const ast::Stmt* folded = Fold(*statement)) {
      kept.Add(folded);
    }
  }
  ast::Block& folded = context_.draft.Copy(block);
  folded.statements = kept.CopyTo(context_.draft.arena);
  return &folded;
}

const ast::Stmt* BodyFolder::Fold(const ast::Stmt& statement) {
  switch (statement.kind) {
    using enum ast::StmtKind;
    case kBlock:
      return FoldBlock(statement.As<ast::Block>());
    case kAssign:
      return FoldAssignment(statement.As<ast::AssignStmt>());
    case kIncrement:
      return FoldUpdate(statement, statement.As<ast::IncrementStmt>().op, {});
    case kIf:
      return FoldIf(statement.As<ast::IfStmt>());
    case kSwitch:
      return FoldSwitch(statement.As<ast::SwitchStmt>());
    case kLoop:
    case kFor:
    case kWhile:
      return FoldLoop(statement);
    case kDeclare:
      FoldDeclaration(*statement.As<ast::DeclareStmt>().variable);
      break;
    case kCall:
      return FoldCall(statement, statement.As<ast::CallStmt>().call);
    case kBreak:
      Jump(statement, *break_);
      break;
    case kContinue:
      Jump(statement, *continue_);
      break;
    case kBreakIf:
      LeaveIf(statement.As<ast::BreakIfStmt>().condition, true);
      break;
    case kReturn:
      FoldReturn(statement.As<ast::ReturnStmt>());
      break;
    case kDiscard:
      expressions_.summary().has_effects = true;
      break;
    case kConstAssert:
    case kError:
      break;
  }
  return &statement;
}

void BodyFolder::FoldDeclaration(const ast::Variable& node) {
  const sem::Variable& variable = context_.program[node];
  ValueId value;
  if (variable.Is(ast::VariableKind::kConst) || variable.type->is_handle()) {
    expressions_.Evaluate(node.initializer);
  } else if (variable.type->is_pointer()) {
    context_.memory.DeclarePointer(variable, expressions_.Evaluate(node.initializer).place);
  } else if (IsLocalVar(variable) && !context_.stores.IsTracked(variable)) {
    if (node.initializer) expressions_.Evaluate(node.initializer);
  } else {
    value = node.initializer ? expressions_.ValueOf(node.initializer)
                             : context_.simplifier.Constant(sem::Constant::Zero(variable.type));
    context_.memory.Declare(variable, value);
  }
  context_.scope.Declare(variable);
  if (value) expressions_.rewriter().builder().AddSource(value, variable);
}

const ast::Stmt* BodyFolder::FoldAssignment(const ast::AssignStmt& statement) {
  if (statement.op) return FoldUpdate(statement, *statement.op, statement.value);
  if (!statement.target) return FoldCall(statement, statement.value);
  expressions_.Evaluate(statement.target);
  expressions_.Evaluate(statement.value);
  Write(statement.target,
        context_[statement.target].place ? context_.ValueOf(statement.value) : ValueId());
  return &statement;
}

// `statement` evaluates `root` for its effects. If that is a call which has been run, and which
// only changes one variable, an assignment can take its place.
const ast::Stmt* BodyFolder::FoldCall(const ast::Stmt& statement, ExprId root) {
  const bool has_one_effect = expressions_.Evaluate(root).effects == 1;
  const ExpressionFolder::KnownWrite& write = expressions_.last_known_write();
  if (!has_one_effect || write.call != root) return &statement;
  const ExprId value = context_.literals.Write(write.value);
  if (!value) return &statement;
  ++result_.statistics.expressions;
  auto& assign = context_.draft.InPlaceOf<ast::AssignStmt>(statement);
  assign.target = write.target;
  assign.value = value;
  return &assign;
}

// `target op= operand`, where no operand stands for 1.
const ast::Stmt* BodyFolder::FoldUpdate(const ast::Stmt& statement, ast::Operator op,
                                        ExprId operand) {
  simplify::Simplifier& simplifier = context_.simplifier;
  const ExprId target = TargetOf(statement);
  const sem::Type* type = context_.program[target].type;
  const PlaceId place = expressions_.Evaluate(target).place;
  const ValueId old = place ? context_.memory.Load(place) : simplifier.Opaque(type);
  const std::array operands = {
      old, operand ? expressions_.ValueOf(operand)
                   : simplifier.Constant(sem::Constant::FromScalar(type, sem::Scalar::Int(1)))};
  const ValueId value = simplifier.Operator(op, operands).value;
  const bool is_pure =
      context_[target].effects == 0 && (!operand || context_[operand].effects == 0);
  Write(target, is_pure ? value : simplifier.Opaque(type));

  if (place && is_pure && value == old) {
    ++result_.statistics.statements;
    return nullptr;
  }
  const sem::Constant constant =
      place && is_pure && operand ? context_.ConstantOf(value) : sem::Constant();
  if (const ExprId literal = constant ? context_.literals.Write(constant) : ExprId()) {
    ++result_.statistics.expressions;
    auto& assign = context_.draft.InPlaceOf<ast::AssignStmt>(statement);
    assign.target = target;
    assign.value = literal;
    return &assign;
  }
  if (operand)
    expressions_.rewriter().KeepUpdate(context_.program.OverloadOf(statement), type, operand);
  return &statement;
}

void BodyFolder::Write(ExprId target, ValueId value) {
  const sem::Variable& root = *context_.program[target].root();
  expressions_.summary().AddWrite(root);
  const PlaceId place = context_[target].place;
  if (!place) return;
  context_.memory.Store(place, value);
  if (IsLocalVar(root) && context_.memory.Peek(root) == value) {
    expressions_.rewriter().builder().AddSource(value, root);
  }
}

void BodyFolder::FoldReturn(const ast::ReturnStmt& statement) {
  is_reachable_ = false;
  const bool is_first = returns_++ == 0;
  if (!statement.value) return;
  expressions_.Evaluate(statement.value);
  if (const sem::Variable* named = NamedVariable(context_.program, statement.value)) {
    const sem::Constant value = context_.ConstantOf(context_.ValueOf(statement.value));
    if (value && (value.type()->is_scalar() || !named->Is(ast::VariableKind::kConst))) {
      context_.literals.Replace(statement.value, value);
    } else if (IsLocalVar(*named)) {
      expressions_.rewriter().WriteAsCopy(statement.value, *named);
    }
  }
  if (!summarises_result_) return;
  const simplify::Facts facts = context_.simplifier.FactsOf(context_.ValueOf(statement.value));
  simplify::Facts& result = expressions_.summary().result;
  result = is_first ? facts : simplify::Join(result, facts);
}

void BodyFolder::Jump(const ast::Stmt& statement, Target& target) {
  target.junction.Arrive();
  if (target.jumps++ == 0) target.first_jump = statement.span.begin;
  is_reachable_ = false;
}

// The body of a loop or a case as a plain block. Null unless its only `break`, if any, ends it.
const ast::Block* BodyFolder::WithoutBreak(const ast::Block& body, uint32_t breaks) {
  if (breaks == 0) return &body;
  if (breaks > 1 || body.statements.empty()) return nullptr;
  if (body.statements.back()->kind != ast::StmtKind::kBreak) return nullptr;
  ast::Block& shorter = context_.draft.Copy(body);
  shorter.statements = body.statements.first(body.statements.size() - 1);
  return &shorter;
}

}  // namespace sheen::fold
