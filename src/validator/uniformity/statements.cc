#include "src/validator/uniformity/statements.h"

#include <algorithm>
#include <utility>

#include "src/ast/walk.h"
#include "src/validator/calls.h"
#include "src/validator/uniformity/builtins.h"

namespace sheen::validator::uniformity {

using ast::StmtKind;

Node StatementAnalysis::Build(const sem::Function& function) {
  function_ = &function;
  has_found_writes_ = false;
  state_.graph.Reset();
  state_.requirements.clear();
  expressions_.StartFunction(function);
  DeclareParameters(function);
  result_ = state_.graph.AddNode();

  Join exit;
  state_.locals.Open(exit);
  on_return_ = std::ranges::any_of(function.parameters, IsTrackedPointer) ? &exit : nullptr;
  const ast::Block& body = *function.node().body;
  AnalyzeBlock(body, Graph::kStart);
  if (behaviors_.ReachesNext(body)) AnalyzeReturn({}, Graph::kStart);
  state_.locals.Close(exit);
  on_return_ = nullptr;
  return result_;
}

void StatementAnalysis::DeclareParameters(const sem::Function& function) {
  Graph& graph = state_.graph;
  for (const sem::Variable* parameter : function.parameters) {
    const Node source = function.stage ? SourceOfInput(*parameter, *function.stage) : Node();
    const Node value = graph.AddNode(
        source ? Step{Step::Kind::kInput, parameter->node().name.span, parameter} : Step());
    if (source) graph.AddEdge(value, source);
    const Node contents = graph.AddNode();
    state_.locals.Declare(parameter->id(), contents);
  }
}

Node StatementAnalysis::Analyze(const ast::Stmt& statement, Node control_flow) {
  switch (statement.kind) {
    case StmtKind::kBlock:
      return AnalyzeBlock(statement.As<ast::Block>(), control_flow);
    case StmtKind::kIf:
      return AnalyzeIf(statement.As<ast::IfStmt>(), control_flow);
    case StmtKind::kSwitch:
      return AnalyzeSwitch(statement.As<ast::SwitchStmt>(), control_flow);
    case StmtKind::kLoop:
    case StmtKind::kFor:
    case StmtKind::kWhile:
      return AnalyzeLoop(statement, control_flow);
    case StmtKind::kBreakIf:
      control_flow = AnalyzeCondition(statement.As<ast::BreakIfStmt>().condition, control_flow);
      [[fallthrough]];
    case StmtKind::kBreak:
      state_.locals.Arrive(*on_break_);
      break;
    case StmtKind::kContinue:
      state_.locals.Arrive(*on_continue_);
      break;
    case StmtKind::kReturn:
      AnalyzeReturn(statement.As<ast::ReturnStmt>().value, control_flow);
      break;
    case StmtKind::kDeclare:
      AnalyzeDeclaration(*statement.As<ast::DeclareStmt>().variable, control_flow);
      break;
    case StmtKind::kAssign: {
      const auto& assignment = statement.As<ast::AssignStmt>();
      AnalyzeAssignment(assignment.target, assignment.value, assignment.op.has_value(),
                        control_flow);
      break;
    }
    case StmtKind::kIncrement:
      AnalyzeAssignment(statement.As<ast::IncrementStmt>().target, {}, /*reads_target=*/true,
                        control_flow);
      break;
    case StmtKind::kCall:
      expressions_.Evaluate(statement.As<ast::CallStmt>().call, control_flow);
      expressions_.Discard();
      break;
    case StmtKind::kDiscard:
    case StmtKind::kConstAssert:
    case StmtKind::kError:
      break;
  }
  return control_flow;
}

Node StatementAnalysis::AnalyzeBlock(const ast::Block& block, Node control_flow) {
  for (const ast::Stmt* statement : block.statements) {
    control_flow = Analyze(*statement, control_flow);
    if (!behaviors_.ReachesNext(*statement)) break;
  }
  return control_flow;
}

Node StatementAnalysis::AnalyzeBranch(const ast::Block& body, Node control_flow, Join& end) {
  const size_t mark = state_.locals.Mark();
  control_flow = AnalyzeBlock(body, control_flow);
  if (behaviors_.ReachesNext(body)) state_.locals.Arrive(end);
  state_.locals.RollBack(mark);
  return control_flow;
}

Node StatementAnalysis::AnalyzeIf(const ast::IfStmt& statement, Node control_flow) {
  Join end;
  state_.locals.Open(end);
  // Invocations meet again unless a branch can leave some other way. Then what follows depends on
  // that branch, and through it on the conditions before it.
  const Node after = behaviors_.OnlyReachesNext(statement) ? control_flow : state_.graph.AddNode();
  const auto analyze_branch = [&](const ast::Block& body) {
    const Node at_end = AnalyzeBranch(body, control_flow, end);
    if (!behaviors_.OnlyReachesNext(body)) state_.graph.AddEdge(after, at_end);
  };
  for (const ast::IfClause& clause : statement.clauses) {
    control_flow = AnalyzeCondition(clause.condition, control_flow);
    analyze_branch(*clause.body);
  }
  if (statement.otherwise != nullptr) {
    analyze_branch(*statement.otherwise);
  } else {
    state_.locals.Arrive(end);
  }
  state_.locals.Close(end);
  return after;
}

Node StatementAnalysis::AnalyzeSwitch(const ast::SwitchStmt& statement, Node control_flow) {
  const Node selector = AnalyzeCondition(statement.selector, control_flow);
  const bool reconverges = behaviors_.OnlyReachesNext(statement);
  const Node after = reconverges ? control_flow : state_.graph.AddNode();
  Join end;
  state_.locals.Open(end);
  Join* outer = std::exchange(on_break_, &end);
  for (const ast::SwitchClause& clause : statement.clauses) {
    const Node at_end = AnalyzeBranch(*clause.body, selector, end);
    if (!reconverges) state_.graph.AddEdge(after, at_end);
  }
  on_break_ = outer;
  state_.locals.Close(end);
  return after;
}

Node StatementAnalysis::AnalyzeLoop(const ast::Stmt& statement, Node control_flow) {
  const ast::LoopParts loop = ast::LoopParts::Of(statement);
  if (loop.initializer != nullptr) Analyze(*loop.initializer, control_flow);
  Graph& graph = state_.graph;
  LocalValues& locals = state_.locals;
  const Behavior body = behaviors_.Of(*loop.body);
  const bool repeats = body.Has(Exit::kNext) || body.Has(Exit::kContinue);
  Join end;
  Join continuing;
  Join* outer_break = std::exchange(on_break_, &end);
  Join* outer_continue = std::exchange(on_continue_, &continuing);
  locals.Open(end);

  const Node at_start = graph.AddNode();
  graph.AddEdge(at_start, control_flow);
  const std::vector<CarriedValue> carried =
      repeats ? CarryWrittenLocals(statement.span, *loop.body) : std::vector<CarriedValue>();
  Node current = at_start;
  if (loop.condition) {
    current = AnalyzeCondition(loop.condition, current);
    locals.Arrive(end);
  }

  locals.Open(continuing);
  current = AnalyzeBlock(*loop.body, current);
  if (body.Has(Exit::kNext)) locals.Arrive(continuing);
  locals.Close(continuing);
  if (repeats) {
    if (loop.step != nullptr) current = Analyze(*loop.step, current);
    graph.AddEdge(at_start, current);
    for (const CarriedValue& value : carried) {
      graph.AddEdge(value.at_loop_start, locals.Get(value.local));
    }
  }

  locals.Close(end);
  on_break_ = outer_break;
  on_continue_ = outer_continue;
  return body.Has(Exit::kReturn) ? current : control_flow;
}

void StatementAnalysis::AnalyzeDeclaration(const ast::Variable& node, Node control_flow) {
  if (node.variable_kind == ast::VariableKind::kConst) return;
  if (node.initializer) expressions_.Evaluate(node.initializer, control_flow);
  const Step step{Step::Kind::kAssignment, node.name.span, &state_.context.program[node]};
  state_.locals.Declare(node.id, expressions_.Take(control_flow, step));
}

void StatementAnalysis::AnalyzeAssignment(ast::ExprId target, ast::ExprId value, bool reads_target,
                                          Node control_flow) {
  if (target) expressions_.Evaluate(target, control_flow);
  const sem::Expr* view = target ? &state_.context.program[target] : nullptr;
  const sem::Variable* local = target && IsTracked(*view->root()) ? view->root() : nullptr;
  if (local != nullptr && reads_target) expressions_.Push(state_.locals.Get(local->id()));
  if (value) expressions_.Evaluate(value, control_flow);
  if (local == nullptr) {
    expressions_.Discard();
    return;
  }
  if (!IsFullView(*view)) expressions_.Push(state_.locals.Get(local->id()));
  const Step step{Step::Kind::kAssignment, state_.context.SpanOf(target), local};
  state_.locals.Set(local->id(), expressions_.Take(control_flow, step));
}

void StatementAnalysis::AnalyzeReturn(ast::ExprId value, Node control_flow) {
  if (value) {
    expressions_.Evaluate(value, control_flow);
    state_.graph.AddEdge(result_, expressions_.Take(control_flow, {}));
  }
  if (on_return_ != nullptr) state_.locals.Arrive(*on_return_);
}

Node StatementAnalysis::AnalyzeCondition(ast::ExprId condition, Node control_flow) {
  expressions_.Evaluate(condition, control_flow);
  return expressions_.Take(control_flow,
                           {Step::Kind::kCondition, state_.context.SpanOf(condition)});
}

std::vector<StatementAnalysis::CarriedValue> StatementAnalysis::CarryWrittenLocals(
    Span loop, const ast::Block& body) {
  if (!std::exchange(has_found_writes_, true)) FindWrites();
  const Node first_new_node = state_.graph.next_node();
  std::vector<CarriedValue> carried;
  for (auto write = std::ranges::lower_bound(writes_, loop.begin, {}, &Write::offset);
       write != writes_.end() && write->offset < loop.end; ++write) {
    const ast::DeclId local = write->local;
    const Node before = state_.locals.Get(local);
    const bool is_inner = body.span.contains(state_.context.program[local].syntax->span.begin);
    if (is_inner || before >= first_new_node) continue;
    const Node at_start = state_.graph.AddNode();
    state_.graph.AddEdge(at_start, before);
    state_.locals.Set(local, at_start);
    carried.push_back({local, at_start});
  }
  return carried;
}

void StatementAnalysis::FindWrites() {
  const Context& context = state_.context;
  writes_.clear();
  const auto add = [&](ast::ExprId view) {
    const sem::Variable& root = *context.program[view].root();
    if (IsTracked(root)) writes_.push_back({context.SpanOf(view).begin, root.id()});
  };
  ForEachStatement(*function_->node().body, [&](const ast::Stmt& statement) {
    if (const ast::ExprId target = TargetOf(statement)) add(target);
  });
  for (ast::ExprId call : function_->user_calls) {
    for (ast::ExprId argument : context.expressions.arguments(call)) {
      if (context.program[argument].type->is_pointer()) add(argument);
    }
  }
  std::ranges::sort(writes_, {}, &Write::offset);
}

}  // namespace sheen::validator::uniformity
