#include "src/validator/uniformity/expressions.h"

#include "src/validator/calls.h"
#include "src/validator/uniformity/builtins.h"

namespace sheen::validator::uniformity {
namespace {

using ast::ExprKind;
using sem::Category;

bool PointsToTrackedMemory(const sem::Expr& argument) {
  return argument.type->is_pointer() && IsTracked(*argument.root());
}

}  // namespace

void ExpressionAnalysis::Evaluate(ast::ExprId root, Node control_flow) {
  const Context& context = state_.context;
  const ast::ExprRange range = context.expressions.Subtree(root);
  first_ = range.first;
  control_flow_ = control_flow;
  if (heights_.size() < range.size()) heights_.resize(2 * size_t{range.size()});

  for (ast::ExprId id : range) {
    const ast::Expr& node = context.expressions[id];
    const sem::Expr& expr = context.program[id];
    heights_[id.index() - first_.index()] = static_cast<uint32_t>(stack_.size());
    if (node.kind == ExprKind::kName) {
      PushName(expr);
    } else if (node.kind == ExprKind::kCall) {
      const sem::Expr& callee = context.program[context.expressions.callee(id)];
      if (callee.category == Category::kBuiltin) CallBuiltin(id);
      if (callee.category == Category::kFunction)
        CallUser(id, *context.program.DeclOf(callee)->TryAs<sem::Function>());
    } else if (node.kind == ExprKind::kBinary && ast::IsShortCircuit(node.op())) {
      control_flow_ = outer_control_flows_.back();
      outer_control_flows_.pop_back();
    }

    if (const ast::ExprId view = context.program.ViewReadBy(id)) PushContents(view);
    if (node.guard != ast::Guard::kNone) {
      outer_control_flows_.push_back(control_flow_);
      control_flow_ = Collapse(HeightBefore(id), {Step::Kind::kCondition, node.span});
    }
  }
}

Node ExpressionAnalysis::Take(Node control_flow, Step step) {
  control_flow_ = control_flow;
  const Node node = Collapse(0, step);
  stack_.clear();
  return node;
}

// The name of a `var` is a memory view, which is uniform whatever the memory holds.
void ExpressionAnalysis::PushName(const sem::Expr& name) {
  if (name.category != Category::kValue || name.stage != sem::Stage::kRuntime) return;
  const sem::Variable& variable = *state_.context.program.DeclOf(name)->TryAs<sem::Variable>();
  if (variable.Is(ast::VariableKind::kParameter)) {
    stack_.push_back(ValueNode(variable.id().index() - first_parameter_.index()));
  } else if (variable.Is(ast::VariableKind::kLet)) {
    stack_.push_back(state_.locals.Get(variable.id()));
  }
}

void ExpressionAnalysis::PushContents(ast::ExprId view) {
  const sem::Variable& root = *state_.context.program[view].root();
  if (IsTracked(root)) {
    stack_.push_back(state_.locals.Get(root.id()));
  } else if (root.access == sem::Access::kReadWrite) {
    const Step origin{Step::Kind::kMutableMemory, state_.context.SpanOf(view), &root};
    stack_.push_back(NewSource(Graph::kNonUniform, origin));
  }
}

Node ExpressionAnalysis::NewSource(Node source, Step origin) {
  const Node node = state_.graph.AddNode(origin);
  state_.graph.AddEdge(node, source);
  return node;
}

Node ExpressionAnalysis::Collapse(uint32_t height, Step step) {
  Node node = control_flow_;
  if (stack_.size() > height) {
    node = state_.graph.AddNode(step);
    state_.graph.AddEdge(node, control_flow_);
    for (Node dependency : std::span(stack_).subspan(height))
      state_.graph.AddEdge(node, dependency);
    stack_.resize(height);
    stack_.push_back(node);
  }
  return node;
}

uint32_t ExpressionAnalysis::HeightBefore(ast::ExprId id) const {
  return heights_[state_.context.expressions[id].first.index() - first_.index()];
}

void ExpressionAnalysis::CallBuiltin(ast::ExprId call) {
  const Context& context = state_.context;
  const BuiltinTags tags = TagsOf(context, state_.filters, call);
  if (tags.severity != diag::Severity::kOff) {
    Requirement requirement{control_flow_, tags.scope, tags.severity, call, std::nullopt, nullptr};
    state_.requirements.push_back(requirement);
    if (tags.uniform_argument) {
      // It is the last argument of each builtin that has one, so it is on top of the stack.
      const ast::ExprId argument = context.expressions.arguments(call)[*tags.uniform_argument];
      requirement.node = Collapse(HeightBefore(argument), {});
      requirement.argument = tags.uniform_argument;
      state_.requirements.push_back(requirement);
    }
  }
  if (tags.source) {
    const Span name = context.CalleeSpan(call);
    stack_.push_back(NewSource(tags.source, {Step::Kind::kBuiltinResult, name}));
  }
}

void ExpressionAnalysis::CallUser(ast::ExprId call, const sem::Function& callee) {
  const Context& context = state_.context;
  const Summary* summary = state_.summaries[callee.id().index()];
  if (summary == nullptr) {
    stack_.resize(HeightBefore(call));
    return;
  }
  BindInputs(call);

  for (const Requirement& inner : summary->requirements) {
    const std::optional<uint32_t> argument =
        inner.node == Graph::kStart ? std::nullopt : std::optional(ParameterOf(inner.node));
    state_.requirements.push_back(
        {inputs_[inner.node.index()], inner.scope, inner.severity, call, argument, &inner});
  }
  if (callee.type != nullptr) {
    stack_.push_back(
        Instantiate(summary->result, {Step::Kind::kUserResult, context.CalleeSpan(call), &callee}));
  }
  WriteThroughPointers(call, *summary);
}

void ExpressionAnalysis::WriteThroughPointers(ast::ExprId call, const Summary& summary) {
  const Context& context = state_.context;
  shared_.clear();
  for (const Dependence& dependence : summary.shared)
    shared_.push_back(Instantiate(dependence, {}));
  for (size_t i = 0; i < summary.contents.size(); ++i) {
    const ast::ExprId argument = context.expressions.arguments(call)[i];
    const sem::Expr& pointer = context.program[argument];
    if (!PointsToTrackedMemory(pointer)) continue;
    const ast::DeclId root = pointer.root()->id();
    const Node written =
        Instantiate(summary.contents[i],
                    {Step::Kind::kPointerWritten, context.SpanOf(argument), pointer.root()});
    // The old value survives in the rest of the variable, or if `&&` or `||` skips the call.
    if (!IsFullView(pointer) || !outer_control_flows_.empty()) {
      state_.graph.AddEdge(written, state_.locals.Get(root));
    }
    state_.locals.Set(root, written);
  }
}

void ExpressionAnalysis::BindInputs(ast::ExprId call) {
  const std::span<const ast::ExprId> arguments = state_.context.expressions.arguments(call);
  inputs_.resize(ValueNode(arguments.size()).index());
  inputs_[Graph::kStart.index()] = control_flow_;
  for (size_t i = arguments.size(); i-- > 0;) {
    const uint32_t height = HeightBefore(arguments[i]);
    inputs_[ValueNode(i).index()] = Collapse(height, {});
    // Which part of a variable a pointer reaches bears on its contents too.
    const bool is_tracked = PointsToTrackedMemory(state_.context.program[arguments[i]]);
    if (is_tracked) PushContents(arguments[i]);
    inputs_[ContentsNode(i).index()] = is_tracked ? Collapse(height, {}) : control_flow_;
    stack_.resize(height);
  }
}

Node ExpressionAnalysis::Instantiate(const Dependence& dependence, Step step) {
  Graph& graph = state_.graph;
  const Node node = graph.AddNode(step);
  graph.AddEdge(node, control_flow_);
  if (dependence.source) graph.AddEdge(node, NewSource(dependence.source, dependence.origin));
  if (dependence.shared) graph.AddEdge(node, shared_[*dependence.shared]);
  for (Node input : dependence.parameter_inputs) graph.AddEdge(node, inputs_[input.index()]);
  return node;
}

}  // namespace sheen::validator::uniformity
